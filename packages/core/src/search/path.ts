import { LINK } from "../grid/directions.js";
import type { Grid } from "../grid/grid.js";
import { labelOf } from "../maze/point.js";
import type { Position } from "../maze/position.js";
import type { Rules } from "./rules.js";

/** A route through a maze, start first. It iterates over Positions. Later searches and edits don't change it. */
export interface Path extends Iterable<Position> {
  /** The sum of its steps' costs. */
  readonly cost: number;
  /** One fewer than its cells. */
  readonly steps: number;
  /** Every cell, as `row * cols + col`. */
  readonly cells: Int32Array;
  /** The two ends, each turn, and both ends of each link that leaps. */
  readonly waypoints: Position[];
  /** Every cell, as `"(row, col)"`. */
  readonly labels: string[];
}

/** A path that knows the rules it was found under. */
export class Route implements Path {
  readonly cost: number;
  readonly steps: number;
  readonly cells: Int32Array;
  readonly #rules: Rules;

  constructor(rules: Rules, cells: Int32Array, cost: number, steps = cells.length - 1) {
    this.cost = cost;
    this.steps = steps;
    this.cells = cells;
    this.#rules = rules;
  }

  /** A route whose cells are listed only if somebody reads them. */
  static deferred(rules: Rules, listCells: () => Int32Array, cost: number, steps: number): Route {
    let cells: Int32Array | undefined;
    const get = (): Int32Array => {
      cells ??= listCells();
      return cells;
    };
    return Object.defineProperty(new Route(rules, new Int32Array(0), cost, steps), "cells", { get });
  }

  static rulesOf(route: Route): Rules {
    return route.#rules;
  }

  get waypoints(): Position[] {
    const { maze, grid } = this.#rules;
    return waypointIndexes(grid, this.cells).map((index) => maze.positionOf(this.cells[index]));
  }

  get labels(): string[] {
    const { grid } = this.#rules;
    return Array.from(this.cells, (cell) => labelOf(grid.rowOf(cell), grid.colOf(cell)));
  }

  *[Symbol.iterator](): Iterator<Position> {
    for (const cell of this.cells) yield this.#rules.maze.positionOf(cell);
  }
}

export function waypointIndexes(grid: Grid, cells: Int32Array): number[] {
  const indexes: number[] = [];
  let heading = LINK;
  for (let index = 0; index < cells.length - 1; index++) {
    const direction = grid.directionBetween(cells[index], cells[index + 1]);
    if (direction !== heading || direction === LINK) indexes.push(index);
    heading = direction;
  }
  indexes.push(cells.length - 1);
  return indexes;
}
