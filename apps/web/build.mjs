// Builds dist/index.html: one file that holds the page, its styles and both workers. `--watch` rebuilds on change.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { formats } from "@gridway/formats";
import { build } from "esbuild";

/** @param {string} path Relative to this package. */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const output = here("dist/index.html");

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [here(entry)],
    bundle: true,
    minify: true,
    write: false,
    // A module worker can't be started from file://.
    format: "iife",
    target: ["es2022", "chrome111", "firefox121", "safari16.4"],
    // The menus need the table of formats, but none of the code behind it.
    define: { FORMATS: JSON.stringify(formats) },
    // The libraries are built in chunks, which import one another for no more than their order.
    logOverride: { "ignored-bare-import": "silent" },
  });
  // esbuild escapes "</script" itself, but "<!--" also changes where the HTML parser ends a script.
  return outputFiles[0].text.trim().replaceAll("<!--", "\\x3C!--");
}

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

async function buildPage() {
  const entries = ["src/main.tsx", "src/styles/index.css", "src/workers/engine/main.ts", "src/workers/files/main.ts"];
  const [script, style, engine, files] = await Promise.all(entries.map(bundle));
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'`;
  const icon = readFileSync(here("src/icon.svg")).toString("base64");
  /** @type {Record<string, string>} */
  const parts = {
    head: `<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<style>${style}</style>`,
    scripts: `<script type="text/plain" id="engine-worker">${engine}</script>
<script type="text/plain" id="files-worker">${files}</script>
<script>${script}</script>`,
  };
  const page = readFileSync(here("src/index.html"), "utf8").replace(/<!-- build: (\w+) -->/g, (_, name) => parts[name]);
  mkdirSync(here("dist"), { recursive: true });
  writeFileSync(output, page);
}

await buildPage();

if (process.argv.includes("--watch")) {
  console.log(`Open ${pathToFileURL(output)} and reload it after each change. Ctrl-C stops.`);
  /** @type {NodeJS.Timeout | undefined} */
  let pending;
  // esbuild prints its own errors, and a failed build leaves the last good page in place.
  const rebuild = () =>
    buildPage().then(
      () => console.log("Rebuilt."),
      () => console.error("Not rebuilt."),
    );
  watch(here("src"), { recursive: true }, () => {
    clearTimeout(pending);
    pending = setTimeout(rebuild, 50);
  });
}
