import { lowestBit } from "./bits.js";
import { DOWN, FIRST_DIAGONAL, LEFT, offsetsFor, opposite, RIGHT, UP } from "./directions.js";
import type { Grid, Layer } from "./grid.js";

/** How many of the two cells beside a diagonal step may be walls. */
export type CutCorners = "never" | "one" | "both";

/** Straight steps only, or diagonal ones too under a corner rule. */
export type MoveRule = "straight" | CutCorners;

/**
 * The movement rules: which steps may be taken, and what they cost. Every solver and query asks here.
 *
 * A diagonal step from `a` to `d` passes between two L-shaped routes:
 *
 *   a b     "never" needs both open, and "one" needs either.
 *   c d     "both" ignores walls at b and c, but still needs one route that no thin wall crosses.
 */
export class Movement implements Layer {
  /** The steps found by the last `stepsFrom` or `stepsInto`: the cell at the other end of each, and its cost. */
  readonly cells: number[] = [];
  readonly prices: number[] = [];
  private readonly grid: Grid;
  private readonly rule: MoveRule;
  readonly offsets: Int32Array;
  /** For each cell, a bit for each direction that it can be left in. 0 until a search first asks. */
  private readonly exits: Uint8Array;

  private constructor(grid: Grid, rule: MoveRule) {
    this.grid = grid;
    this.rule = rule;
    this.offsets = offsetsFor(grid.cols);
    this.exits = new Uint8Array(grid.walls.length);
  }

  static of(grid: Grid, rule: MoveRule): Movement {
    return grid.layer(rule, () => new Movement(grid, rule));
  }

  /** Lists the steps out of a floor cell in `cells` and `prices`, and returns how many there are. */
  stepsFrom(cell: number): number {
    return this.list(cell, this.exitsOf(cell), false, this.grid.links?.leaving.get(cell));
  }

  /** The same for the steps into a floor cell. */
  stepsInto(cell: number): number {
    return this.list(cell, this.entriesOf(cell), true, this.grid.links?.arriving.get(cell));
  }

  /** What a step in a direction costs, into this cell. */
  priceOf(direction: number, entered: number): number {
    const { terrain } = this.grid;
    return (direction < FIRST_DIAGONAL ? 1 : Math.SQRT2) * (terrain === undefined ? 1 : terrain.costs[entered]);
  }

  repair(row: number, col: number): void {
    const grid = this.grid;
    for (let near = Math.max(0, row - 1); near <= Math.min(grid.rows - 1, row + 1); near++) {
      const first = near * grid.cols;
      this.exits.fill(0, first + Math.max(0, col - 1), first + Math.min(grid.cols, col + 2));
    }
  }

  /** A bit for each direction that a floor cell can be left in. */
  exitsOf(cell: number): number {
    const known = this.exits[cell];
    return known !== 0 ? known : this.findExits(cell);
  }

  /** The directions in which a step into `cell` may begin. Only thin walls can be one-way. */
  entriesOf(cell: number): number {
    const grid = this.grid;
    if (grid.thinWallCells === 0) return this.exitsOf(cell);
    let entries = 0;
    for (let direction = 0; direction < (this.rule === "straight" ? 4 : 8); direction++) {
      const from = grid.neighbor(cell, direction);
      if (from >= 0 && !grid.walls[from]) entries |= ((this.exitsOf(from) >> opposite(direction)) & 1) << direction;
    }
    return entries;
  }

  private findExits(cell: number): number {
    const { rows, cols, walls, thinWalls } = this.grid;
    const row = this.grid.rowOf(cell);
    const col = cell - row * cols;
    const inside =
      (Number(row > 0) << UP) |
      (Number(col > 0) << LEFT) |
      (Number(row < rows - 1) << DOWN) |
      (Number(col < cols - 1) << RIGHT);
    let exits = 0;
    for (let direction = 0; direction < FIRST_DIAGONAL; direction++) {
      if ((inside >> direction) & 1) exits |= (walls[cell + this.offsets[direction]] ^ 1) << direction;
    }
    if (thinWalls !== undefined) exits &= ~thinWalls[cell];
    if (this.rule !== "straight") {
      for (let first = 0; first < FIRST_DIAGONAL; first++) {
        const second = (first + 1) & 3;
        const diagonal = FIRST_DIAGONAL + first;
        if (!((inside >> first) & (inside >> second) & 1) || walls[cell + this.offsets[diagonal]]) continue;
        const openRoutes = Number(this.isOpen(cell, first, second)) + Number(this.isOpen(cell, second, first));
        if (openRoutes >= (this.rule === "never" ? 2 : 1)) exits |= 1 << diagonal;
      }
    }
    this.exits[cell] = exits;
    return exits;
  }

  /** Whether the L-shaped route that goes `first`, then `second`, lets a diagonal step by. */
  private isOpen(cell: number, first: number, second: number): boolean {
    const grid = this.grid;
    const beside = cell + this.offsets[first];
    if (grid.walls[beside] && this.rule !== "both") return false;
    return !grid.hasThinWall(cell, first) && !grid.hasThinWall(beside, second);
  }

  private list(cell: number, directions: number, inward: boolean, links?: ReadonlyMap<number, number>): number {
    let count = 0;
    for (let left = directions; left !== 0; left &= left - 1) {
      const direction = lowestBit(left);
      const other = cell + this.offsets[direction];
      this.cells[count] = other;
      this.prices[count++] = this.priceOf(direction, inward ? cell : other);
    }
    return links === undefined ? count : this.addLinks(links, count);
  }

  private addLinks(links: ReadonlyMap<number, number>, steps: number): number {
    const { cells, prices } = this;
    let count = steps;
    for (const [other, cost] of links) {
      if (this.grid.walls[other]) continue;
      // A link may run beside a diagonal step. They are one way to go, at the lower price.
      let twin = 0;
      while (twin < steps && cells[twin] !== other) twin++;
      if (twin < steps) prices[twin] = Math.min(prices[twin], cost);
      else {
        cells[count] = other;
        prices[count++] = cost;
      }
    }
    return count;
  }
}
