import type { Contents } from "./contents.js";
import { END, FLOOR, type Meaning, ROLE_CHARACTERS, START, WALL } from "./legend.js";
import type { CellValue } from "./position.js";

function roleOf({ grid, start, ends }: Contents, cell: number): number {
  if (grid.walls[cell]) return WALL;
  if (cell === start) return START;
  return ends.has(cell) ? END : FLOOR;
}

/** The value that a cell was given as. If that no longer describes it, another that does, or else a standard one. */
export function valueAt(contents: Contents, cell: number): CellValue {
  const role = roleOf(contents, cell);
  const { given } = contents;
  if (!given) return ROLE_CHARACTERS[role];
  const cost = contents.grid.terrain?.costs[cell] ?? 1;
  const fits = (meaning: Meaning, index: number): boolean =>
    index > 0 && meaning.role === role && (role !== FLOOR || meaning.cost === cost);
  const index = given.indexes[cell];
  const meaning = fits(given.meanings[index], index) ? given.meanings[index] : given.meanings.find(fits);
  return meaning?.value ?? (typeof given.meanings[index || 1].value === "number" ? role : ROLE_CHARACTERS[role]);
}

function characterAt(contents: Contents, cell: number): string {
  const role = roleOf(contents, cell);
  const cost = contents.grid.terrain?.costs[cell] ?? 1;
  if (role !== FLOOR || cost === 1) return ROLE_CHARACTERS[role];
  return Number.isInteger(cost) && cost <= 9 ? String(cost) : "~";
}

export function toText(contents: Contents): string {
  const { rows, cols } = contents.grid;
  const line = (row: number): string[] =>
    Array.from({ length: cols }, (_, col) => characterAt(contents, row * cols + col));
  return Array.from({ length: rows }, (_, row) => line(row).join("")).join("\n");
}
