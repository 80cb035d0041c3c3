import type { Grid } from "../grid/grid.js";

type Span = [left: number, right: number];

/** The cells where a search may stop: the ends, and all within `radius` of one in a straight line. */
export class Goal {
  readonly ends: readonly number[];
  /** The greatest squared distance from an end that counts. */
  readonly reach: number;
  private readonly grid: Grid;
  /** The one cell of the usual goal, or -1. */
  private readonly only: number;
  private readonly endSet: ReadonlySet<number> | undefined;
  /** With a radius: for each row, the columns near each end. They may overlap. */
  private readonly spans: Span[][] = [];

  constructor(grid: Grid, ends: readonly number[], radius = 0) {
    this.grid = grid;
    this.ends = ends;
    // The allowance lets a radius such as Math.sqrt(13) take in the cells that it means.
    this.reach = Math.floor(Math.min(radius, grid.rows + grid.cols) ** 2 + 1e-9);
    this.only = ends.length === 1 && this.reach === 0 ? ends[0] : -1;
    this.endSet = this.only < 0 && this.reach === 0 ? new Set(ends) : undefined;
    if (this.reach === 0) return;
    const rise = Math.floor(Math.sqrt(this.reach));
    for (const end of ends) {
      const endRow = grid.rowOf(end);
      for (let row = Math.max(0, endRow - rise); row <= Math.min(grid.rows - 1, endRow + rise); row++) {
        const run = Math.floor(Math.sqrt(this.reach - (row - endRow) ** 2));
        this.spans[row] ??= [];
        this.spans[row].push([grid.colOf(end) - run, grid.colOf(end) + run]);
      }
    }
  }

  contains(cell: number): boolean {
    return this.only >= 0 ? cell === this.only : this.isAmongMany(cell);
  }

  /** From a cell to the nearest end. */
  squaredDistance(cell: number): number {
    const { grid } = this;
    let least = Infinity;
    for (const end of this.ends) {
      least = Math.min(least, (grid.rowOf(cell) - grid.rowOf(end)) ** 2 + (grid.colOf(cell) - grid.colOf(end)) ** 2);
    }
    return least;
  }

  /** The goal's floor cells. `rimOnly` may leave out those that no straight step from outside can enter. */
  floorCells(rimOnly = false): number[] {
    const { cols, walls } = this.grid;
    if (this.reach === 0) return this.ends.filter((end) => !walls[end]);
    const isInside = (cell: number): boolean => [-1, 1, -cols, cols].every((step) => this.contains(cell + step));
    const cells: number[] = [];
    this.spans.forEach((spans, row) => {
      let col = 0;
      for (const [left, right] of spans.sort((one, other) => one[0] - other[0])) {
        for (col = Math.max(col, left); col <= right && col < cols; col++) {
          const cell = row * cols + col;
          if (!walls[cell] && !(rimOnly && isInside(cell))) cells.push(cell);
        }
      }
    });
    return cells;
  }

  private isAmongMany(cell: number): boolean {
    const col = this.grid.colOf(cell);
    const covers = (span: Span): boolean => span[0] <= col && col <= span[1];
    return this.endSet?.has(cell) ?? this.spans[this.grid.rowOf(cell)]?.some(covers) ?? false;
  }
}
