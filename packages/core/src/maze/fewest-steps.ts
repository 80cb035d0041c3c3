import type { Grid } from "../grid/grid.js";

/**
 * The route that a breadth-first walk of the Position graph finds first. Unlike the `bfs` solver it counts
 * every link as one step and ignores terrain, so it suits any maze.
 */
export function fewestSteps(grid: Grid, start: number, ends: ReadonlySet<number>): number[] | undefined {
  if (grid.walls[start]) return undefined;
  // One more than the cell that each was reached from, so that 0 means not reached.
  const cameFrom = new Int32Array(grid.walls.length);
  const queue = new Int32Array(grid.walls.length);
  cameFrom[start] = start + 1;
  queue[0] = start;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head];
    if (ends.has(cell)) {
      const route = [cell];
      for (let at = cell; at !== start; at = cameFrom[at] - 1) route.push(cameFrom[at] - 1);
      return route.reverse();
    }
    for (const next of grid.adjacent(cell)) {
      if (cameFrom[next] || grid.walls[next]) continue;
      cameFrom[next] = cell + 1;
      queue[tail++] = next;
    }
  }
  return undefined;
}
