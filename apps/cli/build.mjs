// Builds dist/: the command, its worker thread and the page that `gridway web` serves.
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const { version } = JSON.parse(readFileSync("../../package.json", "utf8"));

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: { gridway: "src/gridway.ts", worker: "src/batch/worker.ts" },
  outdir: "dist",
  bundle: true,
  // The libraries stay outside, so that an install has one `Maze` class and loads decoders only when needed.
  packages: "external",
  format: "esm",
  platform: "node",
  target: "node20",
  define: { VERSION: JSON.stringify(version) },
  sourcemap: true,
  logLevel: "warning",
});
copyFileSync(fileURLToPath(import.meta.resolve("@gridway/web/index.html")), "dist/index.html");
