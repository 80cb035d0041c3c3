import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "./project";

/** What each part may import from the others. */
const MAY_USE = {
  "packages/core": [],
  "packages/generator": ["core"],
  "packages/formats": ["core"],
  "apps/cli": ["core", "generator", "formats"],
  "apps/web": ["core", "generator", "formats"],
};

function importsOf(part) {
  const source = join(root, part, "src");
  const files = readdirSync(source, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  return files.flatMap((name) =>
    [
      ...readFileSync(join(source, name), "utf8").matchAll(/(?:\bfrom |^import |\bimport\()"([^"]+)"(?=[;)]| with)/gm),
    ].map((match) => ({ file: name.replaceAll(sep, "/"), target: match[1] })),
  );
}

/** The folder, or lone file, at the top of `src` that a path belongs to. */
const unitOf = (path) => path.split("/")[0].replace(/\.[jt]sx?$/, "");

function firstCycle(edges, route) {
  for (const next of edges.get(route.at(-1)) ?? []) {
    const cycle = route.includes(next)
      ? [...route.slice(route.indexOf(next)), next]
      : firstCycle(edges, [...route, next]);
    if (cycle) return cycle;
  }
  // No cycle passes through here, so later routes needn't look again.
  edges.delete(route.at(-1));
}

describe.each(Object.entries(MAY_USE))("%s", (part, allowed) => {
  const imports = importsOf(part);
  const outside = imports.filter(({ target }) => !target.startsWith("."));

  test("imports only the packages below it, and only by their public names", () => {
    const ours = outside.filter(({ target }) => target.startsWith("@gridway/"));
    expect(ours.filter(({ target }) => !allowed.includes(target.slice("@gridway/".length)))).toEqual([]);
    expect(imports.filter(({ file, target }) => posix.join(file, "..", target).startsWith("../../"))).toEqual([]);
  });

  test("has no folders that import each other", () => {
    const edges = new Map();
    for (const { file, target } of imports.filter((one) => !outside.includes(one))) {
      const [from, to] = [file, posix.join(file, "..", target)].map(unitOf);
      if (from !== to) edges.set(from, (edges.get(from) ?? new Set()).add(to));
    }
    expect(edges.size).toBeGreaterThan(0);
    expect([...edges.keys()].map((unit) => firstCycle(edges, [unit])).find(Boolean)).toBeUndefined();
  });

  if (part !== "apps/cli") {
    test("needs nothing from Node", () => {
      expect(outside.filter(({ target }) => target.startsWith("node:"))).toEqual([]);
    });
  }
});

test("core has no dependencies", () => {
  expect(importsOf("packages/core").filter(({ target }) => !target.startsWith("."))).toEqual([]);
});
