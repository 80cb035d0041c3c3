import { generate, generators } from "@gridway/generator";
import { describe, expect, test } from "vitest";
import { survey } from "./survey.js";

const perfect = generators.filter(({ options }) => options.includes("braid"));

describe.each(perfect)("$name", { timeout: 60_000 }, ({ name: kind }) => {
  test("is a spanning tree at every size, odd or even", () => {
    for (const rows of [2, 3, 4, 5, 6, 7, 12]) {
      for (const cols of [2, 3, 4, 5, 6, 9, 20, 300]) {
        const maze = generate({ kind, rows, cols, seed: rows * cols });
        expect(survey(maze), `${rows}×${cols}`).toMatchObject({ isOneRegion: true, loops: 0 });
      }
    }
  });

  test("has an outer wall one cell thick on an even size", () => {
    const maze = generate({ kind, rows: 10, cols: 12, seed: 1 });
    expect([maze.start.label, maze.end.label]).toEqual(["(1, 1)", "(8, 10)"]);
    expect(maze.toString()).toMatch(/^#{12}\n(#.{10}#\n){8}#{12}\n?$/);
  });

  test("trades dead ends for loops as braid rises, until none is left", () => {
    const [none, half, full] = [0, 0.5, 1].map((braid) => survey(generate({ kind, braid, seed: 3 })));
    expect(half.deadEnds).toBeLessThan(none.deadEnds);
    expect(half.loops).toBeGreaterThan(0);
    expect(full.loops).toBeGreaterThan(half.loops);
    expect(full).toMatchObject({ deadEnds: 0, openSquares: 0 });
  });
});

test("backtracker has far fewer dead ends than prim and kruskal", () => {
  const deadEnds = (kind) => survey(generate({ kind, rows: 61, cols: 61, seed: 1 })).deadEnds;
  expect(deadEnds("backtracker") * 2).toBeLessThan(Math.min(deadEnds("prim"), deadEnds("kruskal")));
});

test("wilson gives each of the 15 trees on 2×3 junctions equally often", () => {
  const counts = new Map();
  for (let seed = 0; seed < 4500; seed++) {
    const drawing = generate({ kind: "wilson", rows: 5, cols: 7, seed }).toString();
    counts.set(drawing, (counts.get(drawing) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 300) ** 2 / 300, 0);
  expect(counts.size).toBe(15);
  // With 14 degrees of freedom, a fair draw passes 36.1 once in a thousand.
  expect(chiSquared).toBeLessThan(36.1);
}, 60_000);

test("division has a wall right across it, with one door", () => {
  const lines = generate({ kind: "division", rows: 61, cols: 41, seed: 1 }).toString().split("\n");
  expect(lines.some((line) => /^#+\.#+$/.test(line))).toBe(true);
});

test("kruskal has the share of dead ends of a random minimum spanning tree, about 30.6%", () => {
  const { deadEnds } = survey(generate({ kind: "kruskal", rows: 401, cols: 401, seed: 1 }));
  expect(deadEnds / 200 ** 2).toBeCloseTo(0.306, 2);
});
