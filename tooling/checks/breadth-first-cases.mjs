// Holds breadthFirstSearch() to a JSON file of cases, each with rows, labels and startNeighbors.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Maze } from "../../dist/core/index.js";

const cases = JSON.parse(readFileSync(process.argv[2], "utf8"));
for (const { rows, labels, startNeighbors } of cases) {
  const maze = new Maze(rows);
  assert.deepEqual(maze.breadthFirstSearch(), labels);
  assert.deepEqual(maze.start.getNeighbors().map(String), startNeighbors);
}
console.log(`All ${cases.length} breadth-first cases match.`);
