// Starts one Chromium and one static host for all the tests, or says that there is no browser.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

// Chromium draws its address bar's menus as web pages, which doubles the time of a test. This list takes the place
// of Playwright's own, so it also has the features that would use the network or delay a click.
const NEEDLESS_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  "MediaRouter",
  "DialMediaRouteProvider",
  "OptimizationHints",
  "Translate",
  "HttpsUpgrades",
  "NetworkTimeServiceQuerying",
  "AimEnabled",
  "PreconnectToSearch",
  "PaintHolding",
];

function findBrowser() {
  const { CHROME_BIN, PATH = "" } = process.env;
  const onPath = (name) => PATH.split(delimiter).map((folder) => join(folder, name));
  return (CHROME_BIN ? [CHROME_BIN, ...onPath(CHROME_BIN)] : NAMES.flatMap(onPath)).find((path) => existsSync(path));
}

export default async function setup(project) {
  const executablePath = findBrowser();
  if (!executablePath) {
    const { CHROME_BIN, GRIDWAY_REQUIRE_BROWSER } = process.env;
    const cause = CHROME_BIN ? `CHROME_BIN names ${CHROME_BIN}, which is not there` : "no Chromium is on PATH";
    if (GRIDWAY_REQUIRE_BROWSER === "1") throw new Error(`The browser tests are required, but ${cause}.`);
    console.warn(`\nSKIPPED the browser tests: ${cause}. Install Chromium or Chrome, or set CHROME_BIN.\n`);
    return undefined;
  }

  const page = readFileSync(new URL("../../dist/index.html", import.meta.url));
  const wiper = '<link rel="icon" href="data:,"><script>localStorage.clear()</script>';
  const host = createServer(({ url }, response) =>
    response.setHeader("content-type", "text/html").end(url === "/wipe" ? wiper : page),
  );
  await new Promise((resolve) => host.listen(0, "127.0.0.1", resolve));
  const args = ["--disable-gpu", "--disable-quic", `--disable-features=${NEEDLESS_FEATURES}`];
  const browser = await chromium.launchServer({ executablePath, args, host: "127.0.0.1" });
  project.provide("servers", { browser: browser.wsEndpoint(), page: `http://127.0.0.1:${host.address().port}/` });
  return async () => {
    await browser.close();
    host.close();
  };
}
