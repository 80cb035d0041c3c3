import { type Draft, type Patch, pointOf, sideOffsets, snapshot } from "./draft.js";

/** The cells under a square brush that is drawn straight from one cell to another, leaving no diagonal gap. */
export function cellsAlong(draft: Draft, from: number, to: number, width: number): Int32Array {
  const { rows, cols } = draft;
  const [first, last] = [pointOf(draft, from), pointOf(draft, to)];
  const [down, across] = [last.row - first.row, last.col - first.col];
  const steps = Math.abs(down) + Math.abs(across);
  const reach = width >> 1;
  const cells = new Int32Array(width * (width + steps));
  let count = 0;
  const cover = (top: number, left: number, bottom: number, right: number): void => {
    for (let row = Math.max(0, top); row <= Math.min(rows - 1, bottom); row++) {
      for (let col = Math.max(0, left); col <= Math.min(cols - 1, right); col++) cells[count++] = row * cols + col;
    }
  };
  let { row, col } = first;
  cover(row - reach, col - reach, row + reach, col + reach);
  // After the first square, each step adds only the brush's leading edge, so no cell comes twice.
  for (let step = 1; step <= steps; step++) {
    if (Math.abs(row - first.row) < Math.round((Math.abs(down) * step) / steps)) {
      row += Math.sign(down);
      cover(row + Math.sign(down) * reach, col - reach, row + Math.sign(down) * reach, col + reach);
    } else {
      col += Math.sign(across);
      cover(row - reach, col + Math.sign(across) * reach, row + reach, col + Math.sign(across) * reach);
    }
  }
  return cells.slice(0, count);
}

/** The patch that makes plain floor of some cells, if any of them is not that already. */
export function erasure(draft: Draft, cells: Int32Array): Patch | undefined {
  const { walls, costs, thinWalls, marks } = draft;
  const marked = new Set([...marks.avoid, ...marks.links.flatMap(({ from, to }) => [from, to])]);
  const unmarked = new Set(marked.size > 0 ? cells.filter((cell) => marked.has(cell)) : []);
  const changed = cells.filter((cell) => walls[cell] || (costs && costs[cell] !== 1) || thinWalls?.[cell]);

  // A thin wall is recorded in the cells on both sides of it, so erasing reaches one cell further.
  const offsets = sideOffsets(draft);
  const erased = new Set(thinWalls ? cells : []);
  const sidesOpened = (cell: number): number =>
    offsets.reduce((sides, offset, side) => sides | (Number(erased.has(cell + offset)) << side), 0);
  const around = new Set([...erased].flatMap((cell) => offsets.map((offset) => cell + offset)));
  const facing = [...around].filter((cell) => !erased.has(cell) && (thinWalls?.[cell] ?? 0) & sidesOpened(cell));
  if (changed.length + facing.length + unmarked.size === 0) return undefined;

  const touched = new Int32Array(changed.length + facing.length);
  touched.set(facing);
  touched.set(changed, facing.length);
  const patch = snapshot(draft, touched);
  facing.forEach((cell, at) => {
    patch.thinWalls[at] &= ~sidesOpened(cell);
  });
  patch.walls.fill(0, facing.length);
  patch.costs.fill(1, facing.length);
  patch.thinWalls.fill(0, facing.length);
  if (unmarked.size > 0) {
    const links = marks.links.filter(({ from, to }) => !unmarked.has(from) && !unmarked.has(to));
    patch.marks = { ...marks, links, avoid: marks.avoid.filter((cell) => !unmarked.has(cell)) };
  }
  return patch;
}
