import { colStepOf, DOWN, LEFT, RIGHT, UP } from "../../grid/directions.js";
import { FROM_NOWHERE, JumpSearch, Stretch } from "./jump-search.js";

/** Jumps with 4 moves: walk along a column, and scan the row both ways from each cell of the walk. */
export class FourWayJumps extends JumpSearch {
  private readonly rows = this.boards.rows;

  protected expand(row: number, col: number, direction: number): void {
    const { rows } = this;
    const bit = rows.bitOf(row, col);
    if (direction === LEFT || direction === RIGHT) {
      const colStep = colStepOf(direction);
      const jump = colStep > 0 ? rows.scanForward(bit) : rows.scanBackward(bit);
      if (jump > 0) this.land(0, colStep * jump, direction);
      // A route turns out of its row only where a wall kept it from turning a step sooner.
      if (rows.isWall(bit - colStep - rows.lineStep)) this.walk(bit, -1);
      if (rows.isWall(bit - colStep + rows.lineStep)) this.walk(bit, 1);
      return;
    }
    this.scanRow(bit, 0);
    if (direction === UP || direction === FROM_NOWHERE) this.walk(bit, -1);
    if (direction === DOWN || direction === FROM_NOWHERE) this.walk(bit, 1);
  }

  private walk(firstBit: number, rowStep: number): void {
    const { rows } = this;
    const stride = rowStep * rows.lineStep;
    for (let down = rowStep, bit = firstBit + stride; !rows.isWall(bit); down += rowStep, bit += stride) {
      if (this.isGoal(down, 0) || ((down & (Stretch.steps - 1)) === 0 && this.shouldWait(down, 0))) {
        this.land(down, 0, rowStep < 0 ? UP : DOWN);
        return;
      }
      this.scanRow(bit, down);
    }
  }

  private scanRow(bit: number, down: number): void {
    const left = this.rows.scanBackward(bit);
    if (left > 0) this.land(down, -left, LEFT);
    const right = this.rows.scanForward(bit);
    if (right > 0) this.land(down, right, RIGHT);
  }
}
