// Gathers the built packages into the root's dist/, which is what users install.
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { root } from "./workspace.mjs";

const parts = ["packages/core", "packages/generator", "packages/formats", "apps/cli"];
const dist = join(root, "dist");

/**
 * @param {string} folder
 * @returns {Record<string, string>}
 */
function dependenciesOf(folder) {
  return JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")).dependencies ?? {};
}

/** An install reads the root's manifest alone, so it must list what the parts import. */
function checkDependencies() {
  const listed = dependenciesOf(".");
  const needed = parts.flatMap((part) => Object.entries(dependenciesOf(part)));
  const missing = needed.filter(([name, range]) => !name.startsWith("@gridway/") && listed[name] !== range);
  if (missing.length === 0) return;
  const lines = missing.map(([name, range]) => `  "${name}": "${range}"`);
  throw new Error(`Add these to the dependencies of the root package.json:\n${lines.join("\n")}`);
}

/**
 * Points workspace imports at their neighbours in dist/, so that every entry point shares one `Maze` class.
 * @param {string} code
 * @param {string} file
 */
function withRelativeImports(code, file) {
  const up = relative(dirname(file), dist).replaceAll(sep, "/");
  return code.replace(/(from |import |import\()"@gridway\/(\w+)"/g, `$1"${up}/$2/index.js"`);
}

export function assemble() {
  checkDependencies();
  rmSync(dist, { recursive: true, force: true });
  for (const part of parts) {
    const built = join(root, part, "dist");
    for (const name of readdirSync(built, { recursive: true, encoding: "utf8" })) {
      if (statSync(join(built, name)).isDirectory()) continue;
      const target = join(dist, basename(part), name);
      const content = readFileSync(join(built, name));
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, /\.(js|d\.ts)$/.test(name) ? withRelativeImports(content.toString(), target) : content);
    }
  }
  chmodSync(join(dist, "cli", "gridway.js"), 0o755);
}
