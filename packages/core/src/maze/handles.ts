import type { Contents } from "./contents.js";
import { type CellValue, type Graph, Position } from "./position.js";
import { valueAt } from "./symbols.js";

/** Makes a maze's Positions on demand, one for each cell, and carries their calls to its grid. */
export class Handles implements Graph {
  private readonly contents: Contents;
  private readonly made: Position[][] = [];

  constructor(contents: Contents) {
    this.contents = contents;
  }

  at(cell: number): Position {
    const { grid } = this.contents;
    const row = grid.rowOf(cell);
    const col = grid.colOf(cell);
    this.made[row] ??= [];
    this.made[row][col] ??= Position.inGraph(this, row, col);
    return this.made[row][col];
  }

  valueAt(position: Position): CellValue {
    return valueAt(this.contents, this.cellOf(position));
  }

  neighborsOf(position: Position): Position[] {
    return this.contents.grid.adjacent(this.cellOf(position)).map((cell) => this.at(cell));
  }

  connect(from: Position, to: Position, cost: number | undefined): void {
    this.contents.grid.connect(this.cellOf(from), this.cellOf(to), cost);
  }

  disconnect(from: Position, to: Position): void {
    this.contents.grid.disconnect(this.cellOf(from), this.cellOf(to));
  }

  private cellOf({ row, col }: Position): number {
    return row * this.contents.grid.cols + col;
  }
}
