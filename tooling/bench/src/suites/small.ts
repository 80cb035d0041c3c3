import { Maze, mazeToData, solve } from "@gridway/core";
import { generate } from "@gridway/generator";
import { lengthThrough, matrixOf } from "../contenders/contender.js";
import { oneShotFinders } from "../contenders/pathfinding-js.js";
import { microsEach } from "../measure.js";
import { figure, printTable, times } from "../report.js";

const MAZE_COUNT = 20;

/** Mazes so small that building them is most of the work. */
export function small(): void {
  const rows = [10, 32].flatMap((side) => ([4, 8] as const).map((moves) => contest(side, moves)));
  const header = ["Maze", "Moves", "gridway µs", "PathFinding.js µs", "Speed-up"];
  printTable("Built from an array and solved once, beside the faster of its A* and JPS", header, rows);
}

function contest(side: number, moves: 4 | 8): string[] {
  const matrices = Array.from({ length: MAZE_COUNT }, (_, seed) => {
    const map = mazeToData(generate({ rows: side, cols: side, seed }));
    return matrixOf(map, (cell) => map.walls[cell]);
  });
  const [from, to] = [0, side - 1].map((corner) => ({ row: corner, col: corner }));
  const ourCost = (matrix: number[][]): number => solve(new Maze(matrix), { from, to, moves }).path?.cost ?? Infinity;
  const peers = oneShotFinders(moves);
  if (matrices.some((matrix) => peers.some((peer) => lengthThrough(peer(matrix)) < ourCost(matrix) - 1e-6))) {
    throw new Error("PathFinding.js found a shorter path than gridway");
  }
  const batches = [ourCost, ...peers].map((work) => (): unknown[] => matrices.map((matrix) => work(matrix)));
  const [ours, ...others] = microsEach(batches).map((micros) => micros / MAZE_COUNT);
  const theirs = Math.min(...others);
  return [`${side}×${side}`, `${moves}`, figure(ours), figure(theirs), times(theirs / ours)];
}
