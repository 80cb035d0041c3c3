import { DOWN, LEFT, RIGHT, UP } from "../../grid/directions.js";
import { FROM_NOWHERE, JumpSearch, WALK_STRETCH } from "./jump-search.js";

/** Jumps with 4 moves: walk along a column, and scan the row both ways from each cell of the walk. */
export class FourWayJumps extends JumpSearch {
  protected expand(row: number, col: number, cost: number, direction: number): void {
    const { rows } = this.boards;
    const bit = rows.bitOf(row, col);
    if (direction === LEFT || direction === RIGHT) {
      const colStep = direction === RIGHT ? 1 : -1;
      const jump = colStep > 0 ? rows.scanForward(bit) : rows.scanBackward(bit);
      if (jump > 0) this.reach(row, col + colStep * jump, cost + jump, direction);
      // A route turns out of its row only where a wall kept it from turning a step sooner.
      if (rows.isWall(bit - colStep - rows.lineStep)) this.#walk(row, col, cost, -1);
      if (rows.isWall(bit - colStep + rows.lineStep)) this.#walk(row, col, cost, 1);
      return;
    }
    this.#scanRow(bit, row, col, cost);
    if (direction === UP || direction === FROM_NOWHERE) this.#walk(row, col, cost, -1);
    if (direction === DOWN || direction === FROM_NOWHERE) this.#walk(row, col, cost, 1);
  }

  #walk(fromRow: number, col: number, fromCost: number, rowStep: number): void {
    const { rows } = this.boards;
    for (let steps = 1, row = fromRow + rowStep; ; steps++, row += rowStep) {
      const bit = rows.bitOf(row, col);
      if (rows.isWall(bit)) return;
      const cost = fromCost + steps;
      if (
        this.goal.contains(row * this.cols + col) ||
        (steps % WALK_STRETCH === 0 && this.shouldWait(row, col, cost))
      ) {
        this.reach(row, col, cost, rowStep < 0 ? UP : DOWN);
        return;
      }
      this.#scanRow(bit, row, col, cost);
    }
  }

  #scanRow(bit: number, row: number, col: number, cost: number): void {
    const { rows } = this.boards;
    const left = rows.scanBackward(bit);
    if (left > 0) this.reach(row, col - left, cost + left, LEFT);
    const right = rows.scanForward(bit);
    if (right > 0) this.reach(row, col + right, cost + right, RIGHT);
  }
}
