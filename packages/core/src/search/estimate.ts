import type { Grid } from "../grid/grid.js";
import type { Query } from "./query.js";

/** A rectangle of cells, and the least that the rest of the way can cost from inside it. */
interface Beacon {
  top: number;
  left: number;
  bottom: number;
  right: number;
  onward: number;
}

/** Beyond this many ends or links, one box round them all is quicker than it is weaker. */
const MOST_BEACONS = 8;

/** A lower bound on the cost from a cell to the goal, which never falls by more than a step costs. */
export interface Bound {
  at(row: number, col: number): number;
}

/** The open-ground distance at the cheapest cell's price, either to an end or to a link that leads nearer. */
export class Estimate implements Bound {
  readonly #cheapest: number;
  /** What one diagonal step saves over two straight ones. */
  readonly #diagonalSaving: number;
  /** The single end of the usual query, which needs no beacons. */
  readonly #endRow: number;
  readonly #endCol: number;
  readonly #beacons: Beacon[] | undefined;

  constructor({ rules: { grid, rule }, goal }: Query) {
    this.#cheapest = grid.terrain?.cheapest ?? 1;
    this.#diagonalSaving = rule === "straight" ? 0 : 2 - Math.SQRT2;
    this.#endRow = grid.rowOf(goal.ends[0]);
    this.#endCol = grid.colOf(goal.ends[0]);
    if (goal.ends.length === 1 && goal.reach === 0 && !grid.hasLinks) return;
    this.#beacons = beaconsAt(grid, goal.ends, Math.floor(Math.sqrt(goal.reach)), 0);

    let onward = Infinity;
    const entrances: number[] = [];
    for (const { from, to, cost } of grid.links?.list() ?? []) {
      const walk = this.#distance(grid.rowOf(to) - grid.rowOf(from), grid.colOf(to) - grid.colOf(from));
      if (cost >= walk) continue;
      entrances.push(from);
      onward = Math.min(onward, cost + this.at(grid.rowOf(to), grid.colOf(to)));
    }
    this.#beacons.push(...beaconsAt(grid, entrances, 0, onward));
  }

  at(row: number, col: number): number {
    if (this.#beacons === undefined) return this.#distance(row - this.#endRow, col - this.#endCol);
    return this.#byBeacons(this.#beacons, row, col);
  }

  #byBeacons(beacons: readonly Beacon[], row: number, col: number): number {
    let least = Infinity;
    for (const { top, left, bottom, right, onward } of beacons) {
      const distance = this.#distance(Math.max(top - row, row - bottom, 0), Math.max(left - col, col - right, 0));
      least = Math.min(least, distance + onward);
    }
    return least;
  }

  #distance(rowStep: number, colStep: number): number {
    const rows = Math.abs(rowStep);
    const cols = Math.abs(colStep);
    return (rows + cols - this.#diagonalSaving * Math.min(rows, cols)) * this.#cheapest;
  }
}

function beaconsAt(grid: Grid, cells: readonly number[], margin: number, onward: number): Beacon[] {
  const beacons = cells.map((cell) => {
    const row = grid.rowOf(cell);
    const col = grid.colOf(cell);
    return { top: row - margin, left: col - margin, bottom: row + margin, right: col + margin, onward };
  });
  if (beacons.length <= MOST_BEACONS) return beacons;
  const enclose = (all: Beacon, one: Beacon): Beacon => ({
    top: Math.min(all.top, one.top),
    left: Math.min(all.left, one.left),
    bottom: Math.max(all.bottom, one.bottom),
    right: Math.max(all.right, one.right),
    onward,
  });
  return [beacons.reduce(enclose)];
}
