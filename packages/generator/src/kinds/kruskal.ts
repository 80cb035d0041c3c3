import type { Lattice } from "../perfect/lattice.js";
import { perfectMaze } from "../perfect/perfect-maze.js";
import type { Random } from "../random.js";

/** Randomised Kruskal: it takes the walls in random order, and opens each that parts two separate regions. */
export const kruskal = perfectMaze("kruskal", "A perfect maze of even texture, with many short dead ends", carve);

function carve(lattice: Lattice, random: Random): void {
  const { size, cols } = lattice;
  // A wall is twice its junction, plus 1 if it is the one below and not the one to the right.
  const walls = new Int32Array(2 * size);
  let left = 0;
  for (let junction = 0; junction < size; junction++) {
    if (junction % cols < cols - 1) walls[left++] = 2 * junction;
    if (junction + cols < size) walls[left++] = 2 * junction + 1;
  }

  const regions = new Int32Array(size).fill(-1);
  while (left > 0) {
    const index = random.below(left);
    const wall = walls[index];
    walls[index] = walls[--left];
    const junction = wall >> 1;
    const other = junction + (wall & 1 ? cols : 1);
    if (merge(regions, junction, other)) lattice.join(junction, other);
  }
}

/** Union by size, where each entry is a parent, or minus the size of a root. False if they were already one. */
function merge(regions: Int32Array, a: number, b: number): boolean {
  const rootA = rootOf(regions, a);
  const rootB = rootOf(regions, b);
  if (rootA === rootB) return false;
  const larger = regions[rootA] <= regions[rootB] ? rootA : rootB;
  const smaller = rootA + rootB - larger;
  regions[larger] += regions[smaller];
  regions[smaller] = larger;
  return true;
}

function rootOf(regions: Int32Array, junction: number): number {
  let root = junction;
  while (regions[root] >= 0) root = regions[root];
  if (root !== junction) regions[junction] = root;
  return root;
}
