import { Maze, type MazeData, solve } from "@gridway/core";
import { findOutline } from "../outline/outline.js";

/* What a reader works out beyond the symbols. Writers ask too, so that what they write reads back the same. */

/** The two gaps of an outer wall that has exactly two, and the cells that stop a path going round outside it. */
export function twoGaps(data: MazeData): { start: number; end: number; fence: () => number[] } | undefined {
  const outline = findOutline(data);
  if (outline?.gaps.length !== 2) return undefined;
  return { start: outline.gaps[0], end: outline.gaps[1], fence: outline.fence };
}

/** Whether a maze has no path, but would have one if its walls and floor changed places. */
export function onlyOppositeHasPath({ rows, cols, walls, start, ends = [] }: MazeData): boolean {
  if (start === undefined || ends.length === 0) return false;
  // Any path will do, and a plain flood is the quickest way to learn that there is none.
  const hasPath = (layer: Uint8Array): boolean =>
    solve(Maze.fromData({ rows, cols, walls: layer, start, ends }), { algorithm: "bfs" }).status === "found";
  const opposite = new Uint8Array(walls.length);
  for (let cell = 0; cell < walls.length; cell++) opposite[cell] = walls[cell] ^ 1;
  for (const cell of [start, ...ends]) opposite[cell] = 0;
  return hasPath(opposite) && !hasPath(walls);
}
