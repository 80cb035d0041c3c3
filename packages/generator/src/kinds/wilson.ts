import { Lattice } from "../perfect/lattice.js";
import { perfectMaze } from "../perfect/perfect-maze.js";
import type { Random } from "../random.js";

/** Wilson's algorithm: each junction wanders until it meets the maze, and its walk, less any loops, is dug. */
export const wilson = perfectMaze("wilson", "A perfect maze with no bias towards any shape or direction", carve);

/** A walk along a strip takes time in the square of its length, so a long strip is made of stretches with a door between. */
function carve(lattice: Lattice, random: Random): void {
  const { rows, cols } = lattice;
  const isWide = cols > rows;
  const [length, breadth, along, across] = isWide ? [cols, rows, 1, cols] : [rows, cols, cols, 1];
  const longest = Math.max(128, 8 * breadth);
  for (let first = 0; first < length; first += longest) {
    const inWhole = (junction: number): number =>
      (first + Math.floor(junction / breadth)) * along + (junction % breadth) * across;
    const stretch = new Lattice(Math.min(longest, length - first), breadth);
    uniformTree(stretch, random, (a, b) => lattice.join(inWhole(a), inWhole(b)));
    if (first === 0) continue;
    const door = inWhole(random.below(breadth));
    lattice.join(door - along, door);
  }
}

function uniformTree(lattice: Lattice, random: Random, join: (a: number, b: number) => void): void {
  const inMaze = new Uint8Array(lattice.size);
  // Only the last way out of each junction is kept, which erases the loops.
  const exits = new Int32Array(lattice.size);
  const found = new Int32Array(4);
  // Any root gives the same distribution, and walks find the centre soonest.
  inMaze[(lattice.rows >> 1) * lattice.cols + (lattice.cols >> 1)] = 1;
  for (let first = 0; first < lattice.size; first++) {
    for (let at = first; !inMaze[at]; at = exits[at]) exits[at] = found[random.below(lattice.neighbors(at, found))];
    for (let at = first; !inMaze[at]; at = exits[at]) {
      inMaze[at] = 1;
      join(at, exits[at]);
    }
  }
}
