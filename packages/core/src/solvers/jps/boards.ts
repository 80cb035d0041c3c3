import type { Grid, Layer } from "../../grid/grid.js";
import { ScanBoard } from "./scan-board.js";

/** A grid's scan boards, each built when it is first needed and then mended around each edit. */
export class Boards implements Layer {
  readonly rows: ScanBoard;
  private readonly grid: Grid;
  private builtColumns: ScanBoard | undefined = undefined;

  private constructor(grid: Grid) {
    this.grid = grid;
    this.rows = new ScanBoard(grid.walls, grid.rows, grid.cols, grid.cols, 1);
  }

  static of(grid: Grid): Boards {
    return grid.layer("scan boards", () => new Boards(grid));
  }

  /** Only diagonal movement scans the columns. */
  get columns(): ScanBoard {
    const { walls, rows, cols } = this.grid;
    this.builtColumns ??= new ScanBoard(walls, cols, rows, 1, cols);
    return this.builtColumns;
  }

  repair(row: number, col: number): void {
    const wall = this.grid.walls[row * this.grid.cols + col] === 1;
    this.rows.setWall(row, col, wall);
    this.builtColumns?.setWall(col, row, wall);
  }

  /** Makes scans stop at these cells, or no longer. */
  setStops(cells: readonly number[], stop: boolean): void {
    for (const cell of cells) {
      const row = this.grid.rowOf(cell);
      const col = this.grid.colOf(cell);
      this.rows.setStop(row, col, stop);
      this.builtColumns?.setStop(col, row, stop);
    }
  }
}
