import type { Grid } from "../grid/grid.js";
import { copyInto } from "../search/grow.js";
import { ScanBoard } from "../solvers/jps/scan-board.js";

// The slants of the routes that can bend at a corner. One that runs up to the right (or down to the left)
// bends only round a wall to its upper left or lower right.
enum Slant {
  rising = 1,
  falling = 2,
  either = 3,
}
const SLANT_BITS = 2;

/**
 * Which corners in plain view are worth going to: `"any"`; those where a route from here can bend (`"onward"`);
 * or those where it can bend if it has also bent here, at a corner (`"through"`).
 */
export type View = "any" | "onward" | "through";

/**
 * The floor cells that touch a wall only by its corner. On even ground some shortest path bends nowhere else, so
 * they serve as the nodes of a far smaller graph (Uras, Koenig and Hernández, "Subgoal Graphs", 2013).
 *
 *   c . c
 *   . # .
 *   c . c
 */
export class Corners {
  /** The cell of each corner. */
  readonly cells: Int32Array;
  /** What the last `look` saw: each corner, and the cost of going straight to it. */
  readonly seen: number[] = [];
  readonly prices: number[] = [];
  private seenCount = 0;
  private readonly cols: number;
  private readonly diagonal: boolean;
  /** For each cell, its number as a corner and then its slants. 0 where there is no corner. */
  private readonly cornerAt: Int32Array;
  /** The slants of the corners that stop the scans in hand. */
  private wanted = Slant.either;
  private readonly rows: ScanBoard;
  private readonly columns: ScanBoard;

  constructor({ walls, rows, cols }: Grid, diagonal: boolean) {
    this.cols = cols;
    this.diagonal = diagonal;
    this.cornerAt = new Int32Array(walls.length);
    this.rows = new ScanBoard(walls, rows, cols, cols, 1);
    this.columns = new ScanBoard(walls, cols, rows, 1, cols);
    let cells = new Int32Array(16);
    let count = 0;
    for (let row = 0; row < rows; row++) {
      for (let col = 0, cell = row * cols; col < cols; col++, cell++) {
        const slants = walls[cell] ? 0 : this.slantsAt(this.rows.bitOf(row, col));
        if (slants === 0) continue;
        if (count === cells.length) cells = copyInto(new Int32Array(count * 2), cells);
        this.cornerAt[cell] = (count << SLANT_BITS) | slants;
        cells[count++] = cell;
        this.rows.setStop(row, col, true);
        this.columns.setStop(col, row, true);
      }
    }
    this.cells = cells.slice(0, count);
  }

  /** Lists in `seen` the corners that a cell reaches with no wall or nearer corner between, and counts them. */
  look(cell: number, view: View): number {
    const cols = this.cols;
    const row = (cell / cols) | 0;
    const col = cell - row * cols;
    const rows = this.rows;
    const columns = this.columns;
    const rowBit = rows.bitOf(row, col);
    const columnBit = columns.bitOf(col, row);
    const far = this.cornerAt.length;
    this.seenCount = 0;
    this.wanted = Slant.either;
    for (let step = -1; step <= 1; step += 2) {
      this.scan(rows, rowBit, cell, step, far, 0);
      this.scan(columns, columnBit, cell, step * cols, far, 0);
    }
    for (let rowStep = -1; rowStep <= 1; rowStep += 2) {
      for (let colStep = -1; colStep <= 1; colStep += 2) {
        const slant = rowStep === colStep ? Slant.falling : Slant.rising;
        if (view === "through" && (this.cornerAt[cell] & slant) === 0) continue;
        this.wanted = view === "any" ? Slant.either : slant;
        const seenBefore = this.seenCount;
        const across = this.scan(rows, rowBit, cell, colStep, far, 0);
        const down = this.scan(columns, columnBit, cell, rowStep * cols, far, 0);
        this.seenCount = seenBefore;
        if (!this.diagonal) {
          this.sweep(rows, rowBit, rowStep * rows.lineStep, cell, rowStep * cols, down, colStep, across);
          continue;
        }
        const step = rowStep * cols + colStep;
        const steps = this.walk(rowBit, rowStep * rows.lineStep, colStep, cell, step);
        this.sweep(rows, rowBit, rowStep * rows.lineStep + colStep, cell, step, steps, colStep, across);
        this.sweep(columns, columnBit, colStep * columns.lineStep + rowStep, cell, step, steps, rowStep * cols, down);
      }
    }
    return this.seenCount;
  }

  /** Whether the one leg between two cells is clear of walls. */
  isLegOpen(from: number, to: number): boolean {
    const cols = this.cols;
    const rows = this.rows;
    const row = (from / cols) | 0;
    let down = ((to / cols) | 0) - row;
    let across = to - from - down * cols;
    for (let bit = rows.bitOf(row, from - row * cols); down !== 0 || across !== 0; ) {
      const rowStep = Math.sign(down);
      const colStep = this.diagonal || down === 0 ? Math.sign(across) : 0;
      if (!this.canStep(bit, rowStep * rows.lineStep, colStep)) return false;
      bit += rowStep * rows.lineStep + colStep;
      down -= rowStep;
      across -= colStep;
    }
    return true;
  }

  private slantsAt(bit: number): number {
    const rows = this.rows;
    let slants = 0;
    for (let rowStep = -1; rowStep <= 1; rowStep += 2) {
      const beside = bit + rowStep * rows.lineStep;
      if (rows.isWall(beside)) continue;
      if (rows.isWall(beside + rowStep) && !rows.isWall(bit + rowStep)) slants |= Slant.rising;
      if (rows.isWall(beside - rowStep) && !rows.isWall(bit - rowStep)) slants |= Slant.falling;
    }
    return slants;
  }

  private canStep(bit: number, down: number, across: number): boolean {
    const rows = this.rows;
    return !rows.isWall(bit + down + across) && !rows.isWall(bit + down) && !rows.isWall(bit + across);
  }

  /** Walks a diagonal, and returns how many steps come before a wall or a corner. */
  private walk(bit: number, down: number, across: number, cell: number, step: number): number {
    let steps = 0;
    for (let at = bit; this.canStep(at, down, across); steps++) {
      at += down + across;
      if (!this.rows.isStop(at)) continue;
      const corner = this.cornerAt[cell + (steps + 1) * step];
      if ((corner & this.wanted) === 0) continue;
      this.see(corner, (steps + 1) * Math.SQRT2);
      break;
    }
    return steps;
  }

  /** Scans from each cell of a walk, each time no further than the scan before. */
  private sweep(
    board: ScanBoard,
    bit: number,
    bitStep: number,
    cell: number,
    walkStep: number,
    steps: number,
    scanStep: number,
    firstReach: number,
  ): void {
    const price = this.diagonal ? Math.SQRT2 : 1;
    for (let taken = 1, reach = firstReach; taken <= steps && reach > 0; taken++) {
      reach = this.scan(board, bit + taken * bitStep, cell + taken * walkStep, scanStep, reach, taken * price);
    }
  }

  /** Returns how many cells, up to `reach`, come before a wall or a corner. */
  private scan(board: ScanBoard, bit: number, cell: number, step: number, reach: number, cost: number): number {
    for (let gone = 0; ; ) {
      const jump = step > 0 ? board.scanForward(bit + gone) : board.scanBackward(bit - gone);
      if (jump <= 0) return Math.min(reach, gone - jump);
      gone += jump;
      if (gone > reach) return reach;
      // A long scan may also stop at a plain cell.
      const corner = this.cornerAt[cell + gone * step];
      if ((corner & this.wanted) === 0) continue;
      this.see(corner, cost + gone);
      return gone - 1;
    }
  }

  private see(corner: number, price: number): void {
    this.seen[this.seenCount] = corner >> SLANT_BITS;
    this.prices[this.seenCount++] = price;
  }
}
