import { mazeToData } from "@gridway/core";
import { generate } from "@gridway/generator";
import { expect, test } from "vitest";
import { survey } from "./survey.js";

test("the default is 10×10 with 10 obstacles, from corner to corner", () => {
  const maze = generate();
  expect([maze.rows, maze.cols, survey(maze).walls]).toEqual([10, 10, 10]);
  expect([maze.start.label, maze.end.label]).toEqual(["(0, 0)", "(9, 9)"]);
});

test("every count that leaves room for a route is exact and solvable", () => {
  for (let obstacles = 0; obstacles <= 81; obstacles++) {
    expect(survey(generate({ obstacles, seed: obstacles }))).toMatchObject({ walls: obstacles, isSolvable: true });
  }
});

test("the route that is kept clear differs from seed to seed", () => {
  const routes = Array.from({ length: 20 }, (_, seed) => generate({ obstacles: 81, seed }).toString());
  expect(new Set(routes).size).toBe(20);
});

test("without solvable, every cell but the ends is as likely an obstacle", () => {
  const counts = new Array(9).fill(0);
  for (let seed = 0; seed < 2100; seed++) {
    const { walls } = mazeToData(generate({ rows: 3, cols: 3, obstacles: 3, solvable: false, seed }));
    for (const cell of walls.keys()) counts[cell] += walls[cell];
  }
  expect([counts[0], counts[8]]).toEqual([0, 0]);
  for (const count of counts.slice(1, 8)) expect(Math.abs(count - 900)).toBeLessThan(90);
});

test("a bare grid may be all obstacles", () => {
  expect(generate({ rows: 2, cols: 2, obstacles: 4, ends: false }).grid.flat()).toEqual(["#", "#", "#", "#"]);
});

test.each([
  [{ obstacles: 82 }, 81],
  [{ obstacles: 99, solvable: false }, 98],
  [{ obstacles: 101, ends: false }, 100],
  [{ obstacles: 82, ends: false, solvable: true }, 81],
])("%j is refused with the largest count, %i", (options, largest) => {
  expect(() => generate(options)).toThrow(`at most ${largest} obstacles`);
  expect(survey(generate({ ...options, obstacles: largest })).walls).toBe(largest);
});
