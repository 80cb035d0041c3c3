import { checkKeys } from "../checks.js";
import { GridwayError } from "../error.js";
import { directionOf } from "../grid/directions.js";
import type { Grid } from "../grid/grid.js";
import type { Movement } from "../grid/movement.js";
import type { Maze } from "../maze/maze.js";
import { cellAt, type Point } from "../maze/point.js";
import { type MoveOptions, Rules } from "../search/rules.js";

/** Options of `lineOfSight` and `smooth`. */
export interface SightOptions extends Pick<MoveOptions, "size" | "avoid"> {
  /** `"one"` lets a line graze a wall's corner. Default `"never"`. No line slips between two diagonal walls. */
  cutCorners?: "never" | "one";
}

/** The rules for straight lines: `options`, and `defaults` for what they leave out. */
export function sightRules(maze: Maze, options: SightOptions, caller: string, defaults: SightOptions = {}): Rules {
  checkKeys(options, ["size", "avoid", "cutCorners"], caller);
  const { size = defaults.size, avoid = defaults.avoid, cutCorners = defaults.cutCorners } = options;
  const rules = new Rules(maze, { moves: 8, size, avoid, cutCorners });
  if (rules.rule !== "both") return rules;
  const message = 'a straight line never slips between two diagonal walls, so cutCorners is "never" or "one"';
  throw new GridwayError("invalid-option", message, { option: "cutCorners" });
}

/** Whether a unit could go straight from the centre of `a` to the centre of `b`, meeting no wall, thick or thin. */
export function lineOfSight(maze: Maze, a: Point, b: Point, options: SightOptions = {}): boolean {
  const rules = sightRules(maze, options, "lineOfSight");
  const { grid, movement } = rules;
  const from = cellAt(grid, a, "start");
  const to = cellAt(grid, b, "end");
  return rules.apply(() => lineCost(grid, movement, from, to) < Infinity);
}

/** The length of a line within each cell that it crosses, times that cell's cost. `Infinity` if it is blocked. */
export function lineCost(grid: Grid, movement: Movement, from: number, to: number): number {
  if (grid.walls[from]) return Infinity;
  const down = grid.rowOf(to) - grid.rowOf(from);
  const across = grid.colOf(to) - grid.colOf(from);
  const { costs } = grid;
  // Time runs from 0 to `whole` in units that make each crossing of a grid line a whole number.
  const rowGap = 2 * Math.max(1, Math.abs(across));
  const colGap = 2 * Math.max(1, Math.abs(down));
  const whole = (rowGap * colGap) / 2;
  let nextRow = down === 0 ? Infinity : rowGap / 2;
  let nextCol = across === 0 ? Infinity : colGap / 2;
  let time = 0;
  let weighted = 0;
  for (let cell = from; cell !== to; ) {
    const crossing = Math.min(nextRow, nextCol);
    const rowStep = nextRow === crossing ? Math.sign(down) : 0;
    const colStep = nextCol === crossing ? Math.sign(across) : 0;
    if ((movement.exitsOf(cell) & (1 << directionOf(rowStep, colStep))) === 0) return Infinity;
    weighted += (crossing - time) * (costs ? costs[cell] : 1);
    time = crossing;
    if (rowStep !== 0) nextRow += rowGap;
    if (colStep !== 0) nextCol += colGap;
    cell += rowStep * grid.cols + colStep;
  }
  weighted += (whole - time) * (costs ? costs[to] : 1);
  return (weighted / whole) * Math.sqrt(down * down + across * across);
}
