import type { Grid } from "../grid/grid.js";

/** The cells where a search may stop: the ends, and all within `radius` of one in a straight line. */
export class Goal {
  readonly ends: readonly number[];
  /** The greatest squared distance from an end that counts. */
  readonly reach: number;
  private readonly grid: Grid;
  /** The one cell of the usual goal, or -1. */
  private readonly only: number;
  private readonly endSet: ReadonlySet<number> | undefined;

  constructor(grid: Grid, ends: readonly number[], radius = 0) {
    this.grid = grid;
    this.ends = ends;
    // The allowance lets a radius such as Math.sqrt(13) take in the cells that it means.
    this.reach = radius === 0 ? 0 : Math.floor(Math.min(radius, grid.rows + grid.cols) ** 2 + 1e-9);
    this.only = ends.length === 1 && this.reach === 0 ? ends[0] : -1;
    this.endSet = ends.length > 1 && this.reach === 0 ? new Set(ends) : undefined;
  }

  contains(cell: number): boolean {
    if (this.only >= 0) return cell === this.only;
    return this.endSet ? this.endSet.has(cell) : this.squaredDistance(cell) <= this.reach;
  }

  /** From a cell to the nearest end. */
  squaredDistance(cell: number): number {
    const grid = this.grid;
    let least = Infinity;
    for (const end of this.ends) {
      const rows = grid.rowOf(cell) - grid.rowOf(end);
      const cols = grid.colOf(cell) - grid.colOf(end);
      least = Math.min(least, rows * rows + cols * cols);
    }
    return least;
  }

  /** The goal's floor cells, perhaps some twice. `depth` leaves out those further than that inside its rim. */
  floorCells(depth = Infinity): number[] {
    const { rows, cols, walls } = this.grid;
    if (this.reach === 0) return this.ends.filter((end) => !walls[end]);
    const radius = Math.sqrt(this.reach);
    const hole = Math.max(0, radius - depth) ** 2;
    const cells: number[] = [];
    for (const end of this.ends) {
      const endRow = this.grid.rowOf(end);
      const endCol = this.grid.colOf(end);
      for (let row = Math.max(0, Math.ceil(endRow - radius)); row <= Math.min(rows - 1, endRow + radius); row++) {
        const rise = (row - endRow) ** 2;
        for (let run = Math.floor(Math.sqrt(Math.max(0, hole - rise))); rise + run * run <= this.reach; run++) {
          const cell = row * cols + endCol;
          if (run <= endCol && !walls[cell - run]) cells.push(cell - run);
          if (run > 0 && endCol + run < cols && !walls[cell + run]) cells.push(cell + run);
          if (run >= cols) break;
        }
      }
    }
    return cells;
  }
}
