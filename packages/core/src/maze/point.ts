import { show } from "../checks.js";
import { GridwayError } from "../error.js";
import type { Grid } from "../grid/grid.js";

/** A cell, counted from 0 at the top left. `x` is the column and `y` the row. */
export type Point = { readonly row: number; readonly col: number } | { readonly x: number; readonly y: number };

/** The cell at `point`. `role` names the point in an error. */
export function cellAt(grid: Grid, point: Point, role = "point"): number {
  const given = (point ?? {}) as { row?: number; col?: number; x?: number; y?: number };
  const byRow = given.row !== undefined;
  const row = byRow ? given.row : given.y;
  const col = byRow ? given.col : given.x;
  if (row === undefined || col === undefined) {
    throw new GridwayError("invalid-point", `${role} must be { row, col } or { x, y }, not ${show(point)}`);
  }
  if (!Number.isInteger(row) || !Number.isInteger(col)) {
    throw new GridwayError("invalid-point", `${role} (${show(row)}, ${show(col)}) must be in whole numbers`);
  }
  if (!grid.contains(row, col)) {
    throw new GridwayError("out-of-bounds", `${role} (${row}, ${col}) is outside the ${grid.rows}×${grid.cols} maze`);
  }
  return row * grid.cols + col;
}

/** The cells at one point or a list of them, each once. */
export function cellsAt(grid: Grid, points: Point | readonly Point[], role: string): number[] {
  if (!Array.isArray(points)) return [cellAt(grid, points as Point, role)];
  if (typeof points[0] === "number") {
    throw new GridwayError("invalid-point", `${role} must be { row, col } or { x, y }: a bare pair could mean either`);
  }
  return [...new Set(points.map((point) => cellAt(grid, point, role)))];
}

export function checkCell({ rows, cols }: Grid, role: string, cell: number): number {
  if (Number.isInteger(cell) && cell >= 0 && cell < rows * cols) return cell;
  throw new GridwayError("out-of-bounds", `${role} ${show(cell)} is outside the ${rows}×${cols} maze`);
}

export function labelOf(row: number, col: number): string {
  return `(${row}, ${col})`;
}
