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
    const frontier = this.frontier;
    const { goal, rules } = this.query;
    while (this.expanded < limit) {
      const cell = frontier.settle();
      if (cell === NO_NODE) return true;
      this.expanded++;
      if (goal.contains(cell)) {
        this.route = new Route(rules, frontier.nodes.routeTo(cell), frontier.nodes.costOf(cell));
        return true;
      }
      frontier.expand(cell);
    }
    return frontier.nodes.open.isEmpty;
  }

  finish(): undefined {
    this.frontier.release();
  }
}
