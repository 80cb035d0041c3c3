// Turn-based tactics: each turn the knight goes as far toward the goblin as its movement points allow.
import { distanceField, lineOfSight, Maze, solve } from "gridway";

const MOVEMENT_POINTS = 5;
const map = new Maze(
  [
    "...f..#...", //
    "..ff..#...",
    "..f~~.....",
    "...~~.#...",
  ],
  { costs: { f: 2, "~": 4 } },
);
const archer = map.at({ row: 1, col: 4 });
const goblin = map.at({ row: 1, col: 8 });
let knight = map.at({ row: 0, col: 0 });
const avoid = [archer, goblin];

for (let turn = 1; !knight.isNeighbor(goblin); turn++) {
  const range = distanceField(map, { from: knight, maxCost: MOVEMENT_POINTS, avoid });
  const { path } = solve(map, { from: knight, to: goblin, within: 1, avoid, fewestTurns: true });
  knight = [...path].findLast((cell) => range.costAt(cell) < Infinity);
  const move = `moves to ${knight.label}, spending ${range.costAt(knight)}`;
  console.log(`Turn ${turn}: of ${range.cells.length} cells in range, the knight ${move}.`);
}
console.log(`The knight attacks. The archer ${lineOfSight(map, archer, goblin) ? "shoots too" : "has no clear shot"}.`);
