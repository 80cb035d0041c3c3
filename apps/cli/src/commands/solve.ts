import { solve } from "@gridway/core";
import { defineCommand } from "../command.js";
import { Exit } from "../failure.js";
import { algorithmFlag, jsonFlag, movingFlags, readingFlags, routeFlags } from "../flags/shared.js";
import { loadMaze, mazeOperand } from "../io/input.js";
import { print } from "../io/streams.js";
import { queryOf } from "../query.js";

/** `gridway solve`. */
export const solveCommand = defineCommand({
  name: "solve",
  summary: "Find the shortest path through a maze",
  operands: [mazeOperand],
  flags: { ...routeFlags, ...movingFlags, algorithm: algorithmFlag, json: jsonFlag, ...readingFlags },
  examples: [],
  async run(values, [file]) {
    const input = await loadMaze(file, values);
    const { rows, cols } = input.maze;
    const { status, path, algorithm, stats } = solve(input.maze, {
      ...queryOf(input, values),
      algorithm: values.algorithm,
    });
    const [cost, steps] = [path?.cost ?? null, path?.steps ?? null];
    const cells = path && Array.from(path.cells, (cell) => [Math.floor(cell / cols), cell % cols]);
    const json = { status, cost, steps, path: cells, rows, cols, algorithm, stats };
    await print(`${values.json ? JSON.stringify(json) : path ? `${steps} steps, cost ${cost}` : "No way out!"}\n`);
    return path ? Exit.done : Exit.no;
  },
});
