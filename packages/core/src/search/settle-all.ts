import type { Frontier } from "./frontier.js";
import { copyInto } from "./grow.js";

/** A goal that is never reached, and lists the cells that it is asked about. */
class Register {
  cells = new Int32Array(16);
  count = 0;

  contains(cell: number): boolean {
    if (this.count === this.cells.length) this.cells = copyInto(new Int32Array(this.count * 2), this.cells);
    this.cells[this.count++] = cell;
    return false;
  }
}

/** Runs a wave to its end, and gives the cells in the order settled. */
export function settleAll(frontier: Frontier): Int32Array {
  const register = new Register();
  frontier.spread(register);
  return register.cells.slice(0, register.count);
}
