// Small inputs that other pathfinders get wrong or can't express.
import { algorithms, lineOfSight, Maze, smooth, solve, whyUnsupported } from "@gridway/core";
import { expect, test } from "vitest";
import pitfalls from "./support/pitfalls.json";

test.each(pitfalls)("$id ($kind)", ({ rows, legend, options, expect: right }) => {
  const maze = new Maze(rows, legend);
  const exact = algorithms.filter(({ shortest }) => shortest).map(({ name }) => name);
  for (const algorithm of ["auto", ...exact.filter((name) => !whyUnsupported(maze, { ...options, algorithm: name }))]) {
    const { status, path } = solve(maze, { ...options, algorithm });
    expect(status).toBe(right.status);
    if (right.cost === null) expect(path).toBeNull();
    else expect(path.cost).toBeCloseTo(right.cost, 8);
    if ("turns" in right) expect(path.waypoints.length - 2).toBe(right.turns);
    if ("last" in right) expect(path.waypoints.at(-1)).toMatchObject(right.last);
  }
});

test("smoothing doesn't clip the wall that lies between the ends", () => {
  const { rows, options } = pitfalls.find(({ kind }) => kind === "smoothing");
  const maze = new Maze(rows);
  const line = smooth(maze, solve(maze, options).path);
  expect(lineOfSight(maze, options.from, options.to)).toBe(false);
  expect(line.length).toBeGreaterThan(2);
  expect(line.slice(1).every((point, at) => lineOfSight(maze, line[at], point))).toBe(true);
});
