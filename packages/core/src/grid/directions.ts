// Directions are numbered in the order that neighbours are visited, straight ones first:
//
//   4 0 7
//   1 · 3
//   5 2 6
//
// so diagonal 4 + d lies between straight d and the next straight one.

export const UP = 0;
export const LEFT = 1;
export const DOWN = 2;
export const RIGHT = 3;
export const FIRST_DIAGONAL = 4;
/** Stands in for a direction when a step follows a link. */
export const LINK = 8;

/** -1, 0 or 1. The table is a constant, two bits a direction from the right, as an array would slow hot loops. */
export function rowStepOf(direction: number): number {
  return ((0b00_10_10_00_01_10_01_00 >> (direction << 1)) & 3) - 1;
}

/** The same for columns. */
export function colStepOf(direction: number): number {
  return ((0b10_10_00_00_10_01_00_01 >> (direction << 1)) & 3) - 1;
}

/** What a step in each direction adds to a cell's number. */
export function offsetsFor(cols: number): Int32Array {
  return new Int32Array(LINK).map((_, direction) => rowStepOf(direction) * cols + colStepOf(direction));
}

export function opposite(direction: number): number {
  return direction ^ 2;
}

/** The direction of a single step, or `LINK` if no single step goes that far. */
export function directionOf(rowStep: number, colStep: number): number {
  let direction = 0;
  while (direction < LINK && (rowStepOf(direction) !== rowStep || colStepOf(direction) !== colStep)) direction++;
  return direction;
}
