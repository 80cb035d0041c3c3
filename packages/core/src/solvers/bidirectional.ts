import { Frontier } from "../search/frontier.js";
import { NO_NODE } from "../search/nodes.js";
import { Route } from "../search/path.js";
import type { Query } from "../search/query.js";
import type { Solver } from "../search/solver.js";
import { upTo } from "../search/tolerance.js";
import type { Recorder } from "../search/trace.js";

/**
 * Dijkstra's algorithm from both ends in turn. The waves' first meeting need not be the best,
 * so it goes on until their two radii add up to the best route seen.
 */
export class Bidirectional implements Solver {
  expanded = 0;
  route: Route | undefined = undefined;
  private readonly query: Query;
  private readonly forward: Frontier;
  private readonly backward: Frontier;
  private meeting = NO_NODE;
  private bestCost = Infinity;

  constructor(query: Query, trace: Recorder | undefined) {
    const { rules, start, goal, costLimit } = query;
    this.query = query;
    this.forward = new Frontier(rules, [start], { costLimit, trace });
    this.backward = new Frontier(rules, goal.floorCells(), { costLimit, trace, backward: true });
    this.meetAt(start);
  }

  run(limit: number): boolean {
    const forward = this.forward;
    const backward = this.backward;
    while (upTo(forward.nodes.open.leastKey + backward.nodes.open.leastKey) < this.bestCost) {
      if (this.expanded >= limit) return false;
      const side = this.expanded % 2 === 0 ? forward : backward;
      const cell = side.settle();
      if (cell === NO_NODE) break;
      this.expanded++;
      for (let step = side.expand(cell) - 1; step >= 0; step--) this.meetAt(side.movement.cells[step]);
    }
    if (this.meeting !== NO_NODE && this.bestCost <= this.query.costLimit) this.route = this.join();
    return true;
  }

  finish(): undefined {
    this.forward.release();
    this.backward.release();
  }

  private meetAt(cell: number): void {
    const ahead = this.forward.nodes;
    const behind = this.backward.nodes;
    if (!ahead.isReached(cell) || !behind.isReached(cell)) return;
    const cost = ahead.costOf(cell) + behind.costOf(cell);
    if (cost >= this.bestCost) return;
    this.bestCost = cost;
    this.meeting = cell;
  }

  private join(): Route {
    const firstHalf = this.forward.nodes.routeTo(this.meeting);
    const secondHalf = this.backward.nodes.routeTo(this.meeting).reverse();
    const cells = new Int32Array(firstHalf.length + secondHalf.length - 1);
    cells.set(firstHalf);
    cells.set(secondHalf, firstHalf.length - 1);
    return new Route(this.query.rules, cells, this.bestCost);
  }
}
