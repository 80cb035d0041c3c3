import { Frontier, type FrontierOptions } from "../search/frontier.js";
import { NO_NODE } from "../search/nodes.js";
import { Route } from "../search/path.js";
import type { Query } from "../search/query.js";
import type { Solver } from "../search/solver.js";

/** Dijkstra's algorithm, A* or greedy search, by the order that `options` gives. It stops at the first goal cell. */
export class BestFirst implements Solver {
  expanded = 0;
  route: Route | undefined = undefined;
  private readonly query: Query;
  private readonly frontier: Frontier;

  constructor(query: Query, options: FrontierOptions) {
    this.query = query;
    this.frontier = new Frontier(query.rules, [query.start], options);
  }

  run(limit: number): boolean {
    const { frontier, query } = this;
    const { nodes } = frontier;
    const end = frontier.spread(query.goal, limit);
    this.expanded = frontier.settled;
    if (end !== NO_NODE) this.route = new Route(query.rules, nodes.routeTo(end), nodes.costOf(end));
    return end !== NO_NODE || nodes.open.isEmpty;
  }

  finish(): undefined {
    this.frontier.release();
  }
}
