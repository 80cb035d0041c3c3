import { DOWN, LEFT, RIGHT, UP } from "./directions.js";
import { Grid, type Layer } from "./grid.js";

/** The grid as a `size`×`size` unit meets it: a cell is floor if the unit fits with its top left there. */
export function gridForUnit(base: Grid, size: number): Grid {
  if (size === 1) return base;
  // Every unit that is too large to fit anywhere shares one layer.
  const side = Math.min(size, Math.min(base.rows, base.cols) + 1);
  const { grid } = base.layer(`unit ${side}`, () => new Placements(base, side));
  grid.terrain = base.terrain;
  grid.links = base.links;
  return grid;
}

class Placements implements Layer {
  readonly grid: Grid;
  private readonly base: Grid;
  private readonly size: number;

  constructor(base: Grid, size: number) {
    this.base = base;
    this.size = size;
    this.grid = new Grid(base.rows, base.cols, new Uint8Array(base.walls.length));
    this.refresh(0, 0, base.rows - 1, base.cols - 1, true);
  }

  repair(row: number, col: number, thin: boolean): void {
    this.refresh(Math.max(0, row - this.size + 1), Math.max(0, col - this.size + 1), row, col, thin);
  }

  /** The largest square at a cell is one more than the least of those below it, right of it and across from it. */
  private refresh(top: number, left: number, bottom: number, right: number, thin: boolean): void {
    const base = this.base;
    const lastCol = Math.min(base.cols, right + this.size) - 1;
    const squares = new Int32Array(lastCol - left + 2);
    for (let row = Math.min(base.rows, bottom + this.size) - 1; row >= top; row--) {
      let across = 0;
      for (let col = lastCol; col >= left; col--) {
        const cell = row * base.cols + col;
        const below = squares[col - left];
        const grown = 1 + Math.min(below, squares[col - left + 1], across);
        const square = base.walls[cell] ? 0 : grown > 1 && this.isSplit(cell) ? 1 : grown;
        squares[col - left] = square;
        across = below;
        if (row > bottom || col > right) continue;
        this.grid.setWall(cell, square < this.size);
        if (thin && base.thinWalls) this.grid.setThinWalls(cell, this.thinWallsUnder(base.thinWalls, row, col));
      }
    }
  }

  /** Whether a two-way thin wall runs through the 2×2 block at `cell`. A unit may stand across a one-way wall. */
  private isSplit(cell: number): boolean {
    const base = this.base;
    if (base.thinWallCells === 0) return false;
    const shutRight = (at: number): boolean => base.hasThinWall(at, RIGHT) && base.hasThinWall(at + 1, LEFT);
    const shutBelow = (at: number): boolean => base.hasThinWall(at, DOWN) && base.hasThinWall(at + base.cols, UP);
    return shutRight(cell) || shutRight(cell + base.cols) || shutBelow(cell) || shutBelow(cell + 1);
  }

  /** The unit can't step where any of its cells can't. */
  private thinWallsUnder(thinWalls: Uint8Array, top: number, left: number): number {
    const { rows, cols } = this.base;
    if (top + this.size > rows || left + this.size > cols) return 0;
    let directions = 0;
    for (let row = top; row < top + this.size; row++) {
      for (let col = left; col < left + this.size; col++) directions |= thinWalls[row * cols + col];
    }
    return directions;
  }
}
