import { algorithms } from "@gridway/core";
import { generate, generators } from "@gridway/generator";
import { expect, test } from "vitest";
import { gridway, json, read, write } from "./support/gridway.js";

test("bare gridway solves a maze and says what to try, as the user would type it", async () => {
  expect(await gridway("")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/•.*\d+ steps.*Try next:.* gridway web/s),
  });
  const env = { npm_lifecycle_event: "start", npm_package_name: "gridway" };
  expect((await gridway("", { env })).stdout).toContain("npm start -s -- web");
});

test.each(generators)("generate $name prints the library's maze", async ({ name: kind }) => {
  const { stdout } = await gridway(`generate ${kind} --size 9x14 --seed 5`);
  expect(stdout).toBe(`${generate({ kind, rows: 9, cols: 14, seed: 5 })}\n`);
});

test.each([
  ["--obstacles 30 --no-solvable", { obstacles: 30, solvable: false }],
  ["--size 4 --obstacles 16 --no-ends", { rows: 4, cols: 4, obstacles: 16, ends: false }],
  ["prim --braid 0.5", { kind: "prim", braid: 0.5 }],
])("generate %s passes its options on, and reports the seed that it picked", async (flags, options) => {
  const { stdout, stderr } = await gridway(`generate ${flags}`);
  expect(stdout).toBe(`${generate({ ...options, seed: Number(stderr.match(/--seed (\d+)/)[1]) })}\n`);
});

test("generate pipes into solve", async () => {
  const { stdout: input } = await gridway("generate --obstacles 81");
  expect(await json("solve", { input })).toMatchObject({ cost: 18 });
});

test("compare runs each algorithm that applies, and says which paths were shortest", async () => {
  const input = "S9E\n...\n";
  const { results, skipped, ...size } = await json("compare", { input });
  expect(size).toEqual({ rows: 2, cols: 3 });
  expect([...results, ...skipped].map((row) => row.algorithm).sort()).toEqual(
    algorithms.map(({ name }) => name).sort(),
  );
  expect(skipped).toContainEqual({ algorithm: "bfs", reason: expect.stringContaining("terrain") });
  const effort = { status: "found", expanded: expect.any(Number), elapsedMs: expect.any(Number) };
  expect(results).toContainEqual({ algorithm: "astar", cost: 4, steps: 4, shortest: true, ...effort });
  expect(results).toContainEqual({ algorithm: "greedy", cost: 10, steps: 2, shortest: false, ...effort });
  const { stdout } = await gridway("compare", { input });
  expect(stdout).toMatch(/^algorithm +cost +steps +shortest +expanded +time\n.*^greedy +10 +2 +no /ms);
});

test("compare exits 1 when there is no path", async () => {
  expect(await gridway("compare", { input: "S#E\n" })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("No way out!"),
  });
});

test("convert keeps the answer, and says what a format loses", async () => {
  write("rooms.txt", "+---+---+\n| S | E |\n+   +   +\n|       |\n+---+---+\n");
  await gridway("convert rooms.txt rooms.json");
  expect(await json("solve rooms.json")).toMatchObject({ cost: 3 });
  const lossy = await gridway("convert rooms.json - --output-format csv");
  expect(lossy).toMatchObject({ code: 0, stdout: "S,E\n0,0\n", stderr: expect.stringContaining("thin walls") });
});

test.each([
  ["", "5,4,\n4,1,0\n"],
  ["--from 0,0 --max-cost 4", "0,1,\n1,4,\n"],
  ["--to 0,0 --to 1,2 --avoid 0,1", "0,,\n1,1,0\n"],
])("field %s prints each cell's cost, in the direction of travel", async (flags, csv) => {
  expect(await gridway(`field ${flags}`, { input: "S.#\n.3E\n" })).toMatchObject({ code: 0, stdout: csv });
});

test("field draws a heat map", async () => {
  await Promise.all([gridway("field maze.txt -o heat.svg"), gridway("convert maze.txt plain.svg")]);
  const colours = (name) => new Set(read(name).match(/#[0-9a-f]{3,6}\b/g)).size;
  expect(colours("heat.svg")).toBeGreaterThan(colours("plain.svg") + 4);
});
