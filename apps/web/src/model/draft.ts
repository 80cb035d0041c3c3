import type { Link, MazeData } from "@gridway/core";

/** The most cells that the page opens. It keeps several copies, one for each worker. */
export const MAX_PAGE_CELLS = 25_000_000;
/** The longest side that the page opens. */
export const MAX_PAGE_SIDE = 20_000;

/** What stands on the cells of a maze. It is replaced whole, never changed. */
export interface Marks {
  /** -1 until it is placed. */
  readonly start: number;
  readonly ends: readonly number[];
  readonly links: readonly Link[];
  /** Cells that searches keep out of, though they are floor. */
  readonly avoid: readonly number[];
}

/** The maze on the page, as flat arrays that are quick to draw and to post to a worker. */
export interface Draft extends Pick<MazeData, "rows" | "cols" | "walls" | "costs" | "thinWalls"> {
  marks: Marks;
}

/** All that one cell is made of. */
export interface CellState {
  cell: number;
  wall: number;
  cost: number;
  thinWalls: number;
}

/** An edit, given as the state that results, so applying it twice does no harm. */
export interface Patch {
  cells: readonly CellState[];
  marks?: Marks;
}

/** Why a maze is too large for the page, if it is. */
export function whyTooLarge(rows: number, cols: number): string | undefined {
  if (rows * cols <= MAX_PAGE_CELLS && Math.max(rows, cols) <= MAX_PAGE_SIDE) return undefined;
  const limits = `${MAX_PAGE_CELLS / 1e6} million cells, and ${MAX_PAGE_SIDE.toLocaleString("en")} on a side`;
  return `${rows}×${cols} is too large for the page, which takes up to ${limits}. The command line takes more.`;
}

/** A draft that shares the arrays of `data`. */
export function toDraft({ start = -1, ends = [], links = [], ...cells }: MazeData): Draft {
  return { ...cells, marks: { start, ends, links, avoid: [] } };
}

/** What `Maze.fromData` takes. It shares the draft's arrays. */
export function toData({ marks: { start, ends, links }, ...cells }: Draft): MazeData {
  return { ...cells, start: start < 0 ? undefined : start, ends: [...ends], links: [...links] };
}

/** The row and column of a cell. */
export function pointOf({ cols }: { cols: number }, cell: number): { row: number; col: number } {
  return { row: Math.floor(cell / cols), col: cell % cols };
}

/** What a cell is now. */
export function stateOf(draft: Draft, cell: number): CellState {
  return { cell, wall: draft.walls[cell], cost: draft.costs?.[cell] ?? 1, thinWalls: draft.thinWalls?.[cell] ?? 0 };
}

/** Changes the draft, and returns the patch that changes it back. */
export function applyPatch(draft: Draft, patch: Patch): Patch {
  const inverse = { cells: patch.cells.map(({ cell }) => stateOf(draft, cell)), marks: patch.marks && draft.marks };
  for (const { cell, wall, cost, thinWalls } of patch.cells) {
    draft.walls[cell] = wall;
    if (cost !== 1) draft.costs ??= new Float64Array(draft.walls.length).fill(1);
    if (draft.costs) draft.costs[cell] = cost;
    if (draft.thinWalls) draft.thinWalls[cell] = thinWalls;
  }
  draft.marks = patch.marks ?? draft.marks;
  return inverse;
}
