import { LINK } from "../grid/directions.js";
import { Frontier, type FrontierOptions } from "../search/frontier.js";
import { borrowNodes, NO_NODE, type Nodes, returnNodes } from "../search/nodes.js";
import { Route } from "../search/path.js";
import type { Query } from "../search/query.js";
import type { Solver } from "../search/solver.js";
import { upTo } from "../search/tolerance.js";

/** The heading of a visit that ends a route, or of every visit when turns don't matter. */
const ANY = LINK + 1;

/** A cell on a best route, and the direction in which that route leaves it. */
export interface Visit {
  readonly cell: number;
  readonly heading: number;
}

/**
 * A best-first search that settles every cell of every cheapest route, so that the ties can be walked afterwards.
 * With `fewestTurns` it also keeps, for each cell, the fewest turns that reach it and the directions in which they
 * arrive. Any other arrival is no better than one of those and a turn.
 */
export class AllCheapest implements Solver {
  expanded = 0;
  route: Route | undefined = undefined;
  /** The last visit of each best route. */
  arrivals: Visit[] = [];
  private readonly query: Query;
  private readonly frontier: Frontier;
  /** Its costs are turns, and its tags are sets of directions. */
  private readonly turns: Nodes | undefined;
  private bestCost = Infinity;

  constructor(query: Query, options: FrontierOptions) {
    this.query = query;
    this.frontier = new Frontier(query.rules, [query.start], { ...options, order: "strict" });
    this.turns = query.fewestTurns ? borrowNodes(query.rules.base) : undefined;
  }

  run(limit: number): boolean {
    const frontier = this.frontier;
    const { nodes } = frontier;
    while (!nodes.open.isEmpty && nodes.open.leastKey <= upTo(this.bestCost)) {
      if (this.expanded >= limit) return false;
      const cell = frontier.settle();
      if (cell === NO_NODE) break;
      this.expanded++;
      if (this.turns) this.countTurns(this.turns, cell);
      if (!this.query.goal.contains(cell)) frontier.expand(cell);
      else if (nodes.costOf(cell) <= upTo(this.bestCost)) {
        this.bestCost = Math.min(this.bestCost, nodes.costOf(cell));
        this.arrivals.push({ cell, heading: ANY });
      }
    }
    const fewest = this.arrivals.reduce((least, { cell }) => Math.min(least, this.turnsAt(cell, ANY)), Infinity);
    this.arrivals = this.arrivals.filter(({ cell }) => this.turnsAt(cell, ANY) === fewest);
    if (this.arrivals.length > 0) this.route = this.firstRoute();
    return true;
  }

  finish(): undefined {
    this.frontier.release();
    if (this.turns) returnNodes(this.query.rules.base, this.turns);
  }

  /** The visits that may come just before this one on a best route. The start has none. */
  before({ cell, heading }: Visit): Visit[] {
    const visits = this.cheapestWaysInto(cell);
    if (!this.turns) return visits;
    const turns = this.turnsAt(cell, heading);
    const turnsBetween = (arrival: number): number =>
      Number(heading !== ANY && (arrival !== heading || arrival === LINK));
    return visits.filter((visit) => this.turnsAt(visit.cell, visit.heading) + turnsBetween(visit.heading) === turns);
  }

  private cheapestWaysInto(cell: number): Visit[] {
    const { nodes, movement } = this.frontier;
    const { grid } = this.query.rules;
    const cost = nodes.costOf(cell);
    const visits: Visit[] = [];
    for (let step = 0, count = movement.stepsInto(cell); step < count; step++) {
      const from = movement.cells[step];
      if (!nodes.isClosed(from) || nodes.costOf(from) + movement.prices[step] > upTo(cost)) continue;
      // Steps too cheap to change a rounded sum could otherwise go round in a circle.
      if (nodes.costOf(from) >= cost && from !== nodes.parentOf(cell)) continue;
      if (this.query.goal.contains(from)) continue;
      visits.push({ cell: from, heading: this.turns ? grid.directionBetween(from, cell) : ANY });
    }
    return visits;
  }

  /** The fewest turns in reaching a settled cell and leaving it with this heading. Setting off counts as one. */
  private turnsAt(cell: number, heading: number): number {
    const turns = this.turns;
    if (!turns) return 0;
    const straightOn = heading === ANY || (heading !== LINK && (turns.tagOf(cell) >> heading) & 1);
    return turns.costOf(cell) + (straightOn ? 0 : 1);
  }

  private countTurns(turns: Nodes, cell: number): void {
    let fewest = cell === this.query.start ? 0 : Infinity;
    let directions = 0;
    for (const { cell: from, heading } of this.cheapestWaysInto(cell)) {
      const count = this.turnsAt(from, heading);
      if (count < fewest) directions = 0;
      fewest = Math.min(fewest, count);
      if (count === fewest) directions |= 1 << heading;
    }
    turns.reach(cell, fewest, NO_NODE, directions);
  }

  private firstRoute(): Route {
    const cells: number[] = [];
    for (let visit = this.arrivals[0]; visit !== undefined; visit = this.before(visit)[0]) cells.push(visit.cell);
    return new Route(this.query.rules, Int32Array.from(cells).reverse(), this.bestCost);
  }
}
