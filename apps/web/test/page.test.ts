import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { expect, test } from "vitest";
import { browserTest, openApp, PHONE } from "./support/open.ts";

const PAGE = new URL("../dist/index.html", import.meta.url);

test("the page is at most 150 kB gzipped, apart from the file decoders", () => {
  const page = readFileSync(PAGE, "utf8");
  const withoutDecoders = page.replace(/<script type="text\/plain" id="files-worker">.*?<\/script>/s, "");
  expect(withoutDecoders).toContain('id="engine-worker"');
  expect(gzipSync(withoutDecoders).length).toBeLessThanOrEqual(150_000);
});

browserTest("it works from file://, and asks the network for nothing", async () => {
  const requests = [];
  const before = (page) => page.on("request", (request) => requests.push(request.url()));
  const app = await openApp({ url: PAGE.href, offline: true, before });
  await app.newGrid(10, 10, 0);
  await app.click(0, 0);
  await app.click(9, 9);
  await app.press("Find path");
  await app.expectStatus(/^18 steps/);
  await app.page.reload();
  await app.expectStatus(/^18 steps/);
  await app.pick({ "maze.csv": "2,0,3\n0,1,0" });
  await app.expectStatus(/^2 steps/);
  expect(requests.filter((url) => !url.startsWith(PAGE.href) && !/^(blob|data):/.test(url))).toEqual([]);
});

const SCREENS = { "a light desktop": { colorScheme: "light" }, "a dark phone": { ...PHONE, colorScheme: "dark" } };

for (const [screen, options] of Object.entries(SCREENS)) {
  browserTest(`on ${screen}, axe finds nothing and nothing spills sideways`, async () => {
    const app = await openApp(options);
    await app.page.evaluate(axe.source);
    const check = async () => {
      await app.settle();
      const { violations } = await app.page.evaluate(() => globalThis.axe.run());
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(app.page.viewportSize().width);
    };
    await app.press("Find path");
    await check();

    await app.pick({ "maze.txt": "S.5.\n.#.E" });
    await app.press("Read another way");
    await app.press("Terrain");
    await app.press("Compare");
    await app.page.locator("details").evaluateAll((all) => all.map((section) => section.toggleAttribute("open")));
    await app.press("Download");
    await check();
  });
}

browserTest("the board follows a change of theme", async () => {
  const app = await openApp({ colorScheme: "light" });
  await app.newGrid(4, 4, 0);
  const pictureOf = () => app.board.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const light = await pictureOf();
  await app.page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(async () => (await pictureOf()) === light).toBe(false);
  await app.expectInk(1, 1, "floor");
});
