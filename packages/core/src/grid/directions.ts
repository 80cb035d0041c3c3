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

export const ROW_STEP: readonly number[] = [-1, 0, 1, 0, -1, 1, 1, -1];
export const COL_STEP: readonly number[] = [0, -1, 0, 1, -1, -1, 1, 1];

export function opposite(direction: number): number {
  return direction ^ 2;
}

/** The direction of a single step, or `LINK` if no single step goes that far. */
export function directionOf(rowStep: number, colStep: number): number {
  let direction = 0;
  while (direction < LINK && (ROW_STEP[direction] !== rowStep || COL_STEP[direction] !== colStep)) direction++;
  return direction;
}
