// Installs gridway outside the checkout, from a tarball and from a git URL, and uses it there. The git route takes
// what is committed.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "gridway-install-"));

function run(line, cwd) {
  return execSync(line, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

async function checkWeb(folder) {
  const command = join(folder, "node_modules", "gridway", "dist", "cli", "gridway.js");
  const server = spawn(process.execPath, [command, "web", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [said] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const page = await fetch(String(said).match(/http:\S+/)[0]);
    assert.match(await page.text(), /<title>gridway/i);
  } finally {
    server.kill();
  }
}

async function checkRoute(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }\n');
  run(`npm install --no-audit --no-fund --loglevel=error "${source}"`, folder);

  const gridway = (args) => JSON.parse(run(`npx --no -- gridway ${args} --json`, folder));
  assert.equal(gridway("solve node_modules/gridway/examples/maze.png").status, "found");
  const batch = gridway("scen node_modules/gridway/examples/cave.map.scen --threads 2");
  assert.ok(batch.total > 0 && batch.matched === batch.total);
  await checkWeb(folder);

  cpSync(fileURLToPath(new URL("consumer", import.meta.url)), folder, { recursive: true });
  execSync(`"${join(root, "node_modules", ".bin", "tsc")}"`, { cwd: folder, stdio: "inherit" });
  run("node main.js", folder);
  console.log(`Installed from ${name}: the command, the page, threads, imports and types all work.`);
}

try {
  run(`npm pack --loglevel=error --pack-destination "${scratch}"`, root);
  await checkRoute("tarball", join(scratch, readdirSync(scratch)[0]));
  await checkRoute("git", `git+${pathToFileURL(root)}#${run("git rev-parse HEAD", root).trim()}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
