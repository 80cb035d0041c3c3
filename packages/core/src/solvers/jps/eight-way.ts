import { colStepOf, DOWN, directionOf, LEFT, RIGHT, rowStepOf, UP } from "../../grid/directions.js";
import { FROM_NOWHERE, JumpSearch, Stretch } from "./jump-search.js";

/**
 * Jumps with 8 moves and no corner cutting: walk a diagonal, and scan the row and the column from each cell of it.
 * What those scans find is reached at once, so the walk's own cells stay out of the open list
 * (Harabor and Grastien, "Improving Jump Point Search", 2014).
 */
export class EightWayJumps extends JumpSearch {
  private readonly rows = this.boards.rows;
  private readonly columns = this.boards.columns;

  protected expand(row: number, col: number, direction: number): void {
    const { rows } = this;
    const rowBit = rows.bitOf(row, col);
    const columnBit = this.columns.bitOf(col, row);
    if (direction === FROM_NOWHERE) {
      this.expandStart(rowBit, columnBit);
      return;
    }
    const rowStep = rowStepOf(direction);
    const colStep = colStepOf(direction);
    const openAcross = colStep !== 0 && this.scanRow(rowBit, colStep);
    const openDown = rowStep !== 0 && this.scanColumn(columnBit, rowStep);
    if (rowStep !== 0 && colStep !== 0) {
      if (openAcross && openDown) this.walk(rowBit, columnBit, rowStep, colStep);
      return;
    }
    // A straight route turns to a side only where a wall on that side has just ended.
    for (let side = -1; side <= 1; side += 2) {
      if (rowStep === 0) {
        const turns = rows.isWall(rowBit - colStep + side * rows.lineStep) && this.scanColumn(columnBit, side);
        if (turns && openAcross) this.walk(rowBit, columnBit, side, colStep);
      } else {
        const turns = rows.isWall(rowBit - rowStep * rows.lineStep + side) && this.scanRow(rowBit, side);
        if (turns && openDown) this.walk(rowBit, columnBit, rowStep, side);
      }
    }
  }

  private expandStart(rowBit: number, columnBit: number): void {
    const left = this.scanRow(rowBit, -1);
    const right = this.scanRow(rowBit, 1);
    for (let rowStep = -1; rowStep <= 1; rowStep += 2) {
      if (!this.scanColumn(columnBit, rowStep)) continue;
      if (left) this.walk(rowBit, columnBit, rowStep, -1);
      if (right) this.walk(rowBit, columnBit, rowStep, 1);
    }
  }

  /** The two cells beside the first step must be floor. */
  private walk(firstRowBit: number, firstColumnBit: number, rowStep: number, colStep: number): void {
    const { rows, columns } = this;
    const rowStride = rowStep * rows.lineStep + colStep;
    const columnStride = colStep * columns.lineStep + rowStep;
    let rowBit = firstRowBit;
    let columnBit = firstColumnBit;
    for (let down = rowStep, across = colStep; ; down += rowStep, across += colStep) {
      rowBit += rowStride;
      columnBit += columnStride;
      // Walls and the goal are both among the stops.
      const atStop = rows.isStop(rowBit);
      if (atStop && rows.isWall(rowBit)) return;
      if (
        (atStop && this.isGoal(down, across)) ||
        ((down & (Stretch.steps - 1)) === 0 && this.shouldWait(down, across))
      ) {
        this.land(down, across, directionOf(rowStep, colStep));
        return;
      }
      const along = colStep > 0 ? rows.scanForward(rowBit) : rows.scanBackward(rowBit);
      const below = rowStep > 0 ? columns.scanForward(columnBit) : columns.scanBackward(columnBit);
      if (along > 0) this.land(down, across + colStep * along, colStep > 0 ? RIGHT : LEFT);
      if (below > 0) this.land(down + rowStep * below, across, rowStep > 0 ? DOWN : UP);
      if (along === 0 || below === 0) return;
    }
  }

  /** Returns whether the first cell of the scan is floor. */
  private scanRow(bit: number, colStep: number): boolean {
    const jump = colStep > 0 ? this.rows.scanForward(bit) : this.rows.scanBackward(bit);
    if (jump > 0) this.land(0, colStep * jump, colStep > 0 ? RIGHT : LEFT);
    return jump !== 0;
  }

  private scanColumn(bit: number, rowStep: number): boolean {
    const jump = rowStep > 0 ? this.columns.scanForward(bit) : this.columns.scanBackward(bit);
    if (jump > 0) this.land(rowStep * jump, 0, rowStep > 0 ? DOWN : UP);
    return jump !== 0;
  }
}
