import { GridwayError, MAX_CELLS } from "@gridway/core";

/** The size of the largest file that is read: 256 MB. */
export const MAX_FILE_BYTES: number = 256 * 1024 * 1024;

/** Refuses a file, or what it would inflate to, that is over the limit. */
export function checkBytes(length: number, what = "the file"): void {
  if (length <= MAX_FILE_BYTES) return;
  throw new GridwayError("too-large", `${what} is ${Math.ceil(length / 2 ** 20)} MB, over the limit of 256 MB`);
}

/** Refuses the size that a file declares, before anything is allocated for it. */
export function checkCells(rows: number, cols: number): void {
  if (rows * cols > MAX_CELLS) {
    throw new GridwayError("too-large", `a ${rows}×${cols} maze is over the limit of 100 million cells`);
  }
  if (!Number.isInteger(rows) || !Number.isInteger(cols) || rows < 1 || cols < 1) {
    throw new GridwayError("invalid-file", `a maze needs at least one row and one column, not ${rows}×${cols}`);
  }
}

/** Refuses a file of so many lines that keeping track of them would exhaust memory. */
export function checkLines(count: number): void {
  if (count > 5_000_000) throw new GridwayError("too-large", "the file is over the limit of 5 million lines");
}
