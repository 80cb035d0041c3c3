import { COL_STEP, DOWN, directionOf, LEFT, RIGHT, ROW_STEP, UP } from "../../grid/directions.js";
import { FROM_NOWHERE, JumpSearch, WALK_STRETCH } from "./jump-search.js";

/**
 * Jumps with 8 moves and no corner cutting: walk a diagonal, and scan the row and the column from each cell of it.
 * What those scans find is reached at once, so the walk's own cells stay out of the open list
 * (Harabor and Grastien, "Improving Jump Point Search", 2014).
 */
export class EightWayJumps extends JumpSearch {
  readonly #rows = this.boards.rows;
  readonly #columns = this.boards.columns;

  protected expand(row: number, col: number, cost: number, direction: number): void {
    if (direction === FROM_NOWHERE) {
      this.#expandStart(row, col);
      return;
    }
    const rows = this.#rows;
    const bit = rows.bitOf(row, col);
    const rowStep = ROW_STEP[direction];
    const colStep = COL_STEP[direction];
    const openAcross = colStep !== 0 && this.#scanRow(row, col, cost, colStep);
    const openDown = rowStep !== 0 && this.#scanColumn(row, col, cost, rowStep);
    if (rowStep !== 0 && colStep !== 0) {
      if (openAcross && openDown) this.#walk(row, col, cost, rowStep, colStep);
      return;
    }
    // A straight route turns to a side only where a wall on that side has just ended.
    for (let side = -1; side <= 1; side += 2) {
      if (rowStep === 0) {
        const turns = rows.isWall(bit - colStep + side * rows.lineStep) && this.#scanColumn(row, col, cost, side);
        if (turns && openAcross) this.#walk(row, col, cost, side, colStep);
      } else {
        const turns = rows.isWall(bit - rowStep * rows.lineStep + side) && this.#scanRow(row, col, cost, side);
        if (turns && openDown) this.#walk(row, col, cost, rowStep, side);
      }
    }
  }

  #expandStart(row: number, col: number): void {
    const left = this.#scanRow(row, col, 0, -1);
    const right = this.#scanRow(row, col, 0, 1);
    for (let rowStep = -1; rowStep <= 1; rowStep += 2) {
      if (!this.#scanColumn(row, col, 0, rowStep)) continue;
      if (left) this.#walk(row, col, 0, rowStep, -1);
      if (right) this.#walk(row, col, 0, rowStep, 1);
    }
  }

  /** The two cells beside the first step must be floor. */
  #walk(fromRow: number, fromCol: number, fromCost: number, rowStep: number, colStep: number): void {
    const rows = this.#rows;
    for (let steps = 1, row = fromRow + rowStep, col = fromCol + colStep; ; steps++, row += rowStep, col += colStep) {
      if (rows.isWall(rows.bitOf(row, col))) return;
      const cost = fromCost + steps * Math.SQRT2;
      if (
        this.goal.contains(row * this.cols + col) ||
        (steps % WALK_STRETCH === 0 && this.shouldWait(row, col, cost))
      ) {
        this.reach(row, col, cost, directionOf(rowStep, colStep));
        return;
      }
      const openAcross = this.#scanRow(row, col, cost, colStep);
      const openDown = this.#scanColumn(row, col, cost, rowStep);
      if (!openAcross || !openDown) return;
    }
  }

  /** Returns whether the first cell of the scan is floor. */
  #scanRow(row: number, col: number, cost: number, colStep: number): boolean {
    const bit = this.#rows.bitOf(row, col);
    const jump = colStep > 0 ? this.#rows.scanForward(bit) : this.#rows.scanBackward(bit);
    if (jump > 0) this.reach(row, col + colStep * jump, cost + jump, colStep > 0 ? RIGHT : LEFT);
    return jump !== 0;
  }

  #scanColumn(row: number, col: number, cost: number, rowStep: number): boolean {
    const bit = this.#columns.bitOf(col, row);
    const jump = rowStep > 0 ? this.#columns.scanForward(bit) : this.#columns.scanBackward(bit);
    if (jump > 0) this.reach(row + rowStep * jump, col, cost + jump, rowStep > 0 ? DOWN : UP);
    return jump !== 0;
  }
}
