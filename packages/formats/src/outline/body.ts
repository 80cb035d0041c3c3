import { AROUND, type Bitmap, spread } from "./bitmap.js";

/** A connected piece of wall. */
interface Piece {
  seed: number;
  /** How far it goes in each of the eight directions of `AROUND`. */
  reach: number[];
}

/** A piece that spans less than this share of the largest may be a label, an arrow or a speck. */
const SMALL = 0.3;
const SEEN = 2;

/** The walls of the maze itself, without the small things that lie around it. */
export function bodyOf({ rows, cols, walls }: Bitmap): Bitmap {
  const body = { rows, cols, walls: walls.slice() };
  const pieces: Piece[] = [];
  for (let seed = body.walls.indexOf(1); seed >= 0; seed = body.walls.indexOf(1, seed)) {
    const reach = AROUND.map(() => -Infinity);
    repaint(body, seed, SEEN, (cell) => {
      const row = Math.floor(cell / cols);
      const col = cell - row * cols;
      for (let way = 0; way < 8; way++) reach[way] = Math.max(reach[way], row * AROUND[way][0] + col * AROUND[way][1]);
    });
    pieces.push({ seed, reach });
  }

  // The lesser of height and width counts double, so that a long line of joined-up writing is still small.
  const span = ({ reach: [up, left, down, right] }: Piece): number =>
    up + down + left + right + Math.min(up + down, left + right);
  const largest = pieces.reduce((most, piece) => Math.max(most, span(piece)), 0);
  const large = pieces.filter((piece) => span(piece) >= largest * SMALL);
  const octagon = AROUND.map((_, way) => large.reduce((most, { reach }) => Math.max(most, reach[way]), -Infinity));
  for (const { seed, reach } of pieces) {
    const opposite = (way: number): number => way ^ 2;
    if (octagon.some((limit, way) => -reach[opposite(way)] > limit)) repaint(body, seed, 0);
  }
  for (let cell = 0; cell < walls.length; cell++) body.walls[cell] >>= 1;
  return body;
}

/** Gives a new value to the cell `seed` and to every cell that is joined to it by its old one. */
export function repaint(bitmap: Bitmap, seed: number, value: number, visit?: (cell: number) => void): void {
  const { walls } = bitmap;
  const old = walls[seed];
  const enter = (cell: number): boolean => {
    if (walls[cell] !== old) return false;
    walls[cell] = value;
    visit?.(cell);
    return true;
  };
  enter(seed);
  spread(bitmap, [seed], AROUND, enter);
}
