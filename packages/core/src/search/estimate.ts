import type { Grid } from "../grid/grid.js";
import type { Query } from "./query.js";

/** A lower bound on the cost from a cell to the goal, which never falls by more than a step costs. */
export interface Estimate {
  at(row: number, col: number): number;
}

const MOST_LINKS = 64;

/** The open-ground distance at the cheapest cell's price, either to an end or to a link that leads nearer. */
export function estimateFor({ rules: { grid, rule }, goal }: Query): Estimate {
  const { links } = grid;
  // Too many links to weigh one by one count as cheap ground.
  const tooMany = links !== undefined && links.leaving.size > MOST_LINKS;
  const price = Math.min(grid.terrain?.cheapest ?? 1, tooMany ? links.leastRate : Infinity);
  const weighed = links && !tooMany ? links.list() : [];
  const diagonal = rule !== "straight";
  if (goal.ends.length === 1 && goal.reach === 0 && weighed.length === 0) {
    return new OpenGround(grid.rowOf(goal.ends[0]), grid.colOf(goal.ends[0]), price, diagonal);
  }
  const ground = new OpenGround(0, 0, price, diagonal);
  const beacons = beaconsAt(grid, goal.ends, Math.floor(Math.sqrt(goal.reach)), 0);
  const toEnds = new Beacons(beacons, ground);
  let onward = Infinity;
  const entrances: number[] = [];
  for (const { from, to, cost } of weighed) {
    if (cost >= ground.at(grid.rowOf(to) - grid.rowOf(from), grid.colOf(to) - grid.colOf(from))) continue;
    entrances.push(from);
    onward = Math.min(onward, cost + toEnds.at(grid.rowOf(to), grid.colOf(to)));
  }
  return new Beacons([...beacons, ...beaconsAt(grid, entrances, 0, onward)], ground);
}

/** The cost to one cell, if nothing were in the way and every cell had the same price. */
class OpenGround implements Estimate {
  private readonly row: number;
  private readonly col: number;
  private readonly price: number;
  /** What one diagonal step saves over two straight ones. */
  private readonly diagonalSaving: number;

  constructor(row: number, col: number, price: number, diagonal: boolean) {
    this.row = row;
    this.col = col;
    this.price = price;
    this.diagonalSaving = diagonal ? 2 - Math.SQRT2 : 0;
  }

  at(row: number, col: number): number {
    const rows = Math.abs(row - this.row);
    const cols = Math.abs(col - this.col);
    return (rows + cols - this.diagonalSaving * Math.min(rows, cols)) * this.price;
  }
}

/** Knows nothing. It is of the usual class, so that the loop compiled for it suits A* too. */
export const NO_ESTIMATE: Estimate = /* @__PURE__ */ new OpenGround(0, 0, 0, false);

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

/** The cost by way of the most promising beacon. */
class Beacons implements Estimate {
  private readonly beacons: readonly Beacon[];
  /** Measures to (0, 0), so it prices an offset. */
  private readonly ground: OpenGround;

  constructor(beacons: readonly Beacon[], ground: OpenGround) {
    this.beacons = beacons;
    this.ground = ground;
  }

  at(row: number, col: number): number {
    let least = Infinity;
    for (const { top, left, bottom, right, onward } of this.beacons) {
      const distance = this.ground.at(Math.max(top - row, row - bottom, 0), Math.max(left - col, col - right, 0));
      least = Math.min(least, distance + onward);
    }
    return least;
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
