import { borderOf, type Generator, type Layout, type Request } from "../generator.js";
import type { Random } from "../random.js";
import { braid } from "./braid.js";
import { Lattice } from "./lattice.js";

/** Opens passages in a lattice until they form a spanning tree. */
type Carve = (lattice: Lattice, random: Random) => void;

/** A generator of mazes with exactly one route between any two cells, from the way that it carves its tree. */
export function perfectMaze<Name extends string>(name: Name, description: string, carve: Carve): Generator<Name> {
  const build = (request: Request): Layout => {
    const { rows, cols, random } = request;
    if (rows === 2 || cols === 2) return twoLanes(request);
    const rowOf = junctionLines(rows, random);
    const colOf = junctionLines(cols, random);
    const lattice = new Lattice(rowOf.length, colOf.length);
    carve(lattice, random);
    if (request.braid) braid(lattice, request.braid, random);
    return draw(lattice, rowOf, colOf, request);
  };
  return { name, description, options: ["braid", "ends"], rows: 21, cols: 39, build };
}

/**
 * Where junctions lie along a side: on every other cell. An even side has one cell over, which thickens
 * an inner wall, so that the outer wall is the same all round.
 *
 *     9: # o # o # o # o #       10: # o # o # # o # o #
 */
function junctionLines(side: number, random: Random): Int32Array {
  const border = borderOf(side);
  const count = (side - 2 * border + 1) >> 1;
  const firstShifted = side % 2 === 0 ? random.between(1, count - 1) : count;
  return Int32Array.from({ length: count }, (_, line) => border + 2 * line + (line >= firstShifted ? 1 : 0));
}

function draw(lattice: Lattice, rowOf: Int32Array, colOf: Int32Array, { rows, cols }: Request): Layout {
  const walls = new Uint8Array(rows * cols).fill(1);
  let cell = 0;
  for (let row = 0, junction = 0; row < lattice.rows; row++) {
    for (let col = 0; col < lattice.cols; col++, junction++) {
      cell = rowOf[row] * cols + colOf[col];
      walls[cell] = 0;
      if (col > 0 && lattice.isJoined(junction, junction - 1)) {
        for (let back = colOf[col] - colOf[col - 1] - 1; back > 0; back--) walls[cell - back] = 0;
      }
      if (row > 0 && lattice.isJoined(junction, junction - lattice.cols)) {
        for (let back = rowOf[row] - rowOf[row - 1] - 1; back > 0; back--) walls[cell - back * cols] = 0;
      }
    }
  }
  return { walls, start: rowOf[0] * cols + colOf[0], end: cell };
}

/** A side of 2 has no room for a wall between two passages, so the maze is one passage that changes lane. */
function twoLanes({ rows, cols, random }: Request): Layout {
  const [length, along, across] = rows === 2 ? [cols, 1, cols] : [rows, cols, 1];
  const walls = new Uint8Array(rows * cols).fill(1);
  let lane = 0;
  let justChanged = false;
  for (let step = 0; step < length; step++) {
    walls[step * along + lane * across] = 0;
    // Two changes in a row would open a 2×2 square, which is a loop, and the last step must end in the far lane.
    const left = length - 1 - step;
    justChanged = left === 0 ? lane === 0 : !justChanged && (left > 1 || lane === 0) && random.chance(0.5);
    if (justChanged) lane = 1 - lane;
    walls[step * along + lane * across] = 0;
  }
  return { walls, start: 0, end: rows * cols - 1 };
}
