import type { Movement } from "../grid/movement.js";
import { type Estimate, estimateFor } from "../search/estimate.js";
import { borrowNodes, NO_NODE, type Nodes, returnNodes } from "../search/nodes.js";
import { Route } from "../search/path.js";
import type { Query } from "../search/query.js";
import type { AlgorithmStats, Solver } from "../search/solver.js";
import { upTo } from "../search/tolerance.js";
import { type Recorder, TraceKind } from "../search/trace.js";

/** A route, held as its last step. Routes that begin alike share those steps, so keeping each best one is cheap. */
interface Step {
  readonly cell: number;
  readonly cost: number;
  /** The least that any route that begins this way can cost. */
  readonly bound: number;
  readonly depth: number;
  readonly previous: Step | undefined;
}

const ON_ROUTE = 1;

/**
 * The teaching solver: extends one route depth first, keeps the best found so far, and backs up from a route that
 * is too long or touches itself. Both rules drop only routes that another matches or beats, so it is exact.
 */
export class Backtracking implements Solver {
  expanded = 0;
  route: Route | undefined = undefined;
  private readonly query: Query;
  private readonly trace: Recorder | undefined;
  private readonly movement: Movement;
  private readonly estimate: Estimate;
  /** The least cost at which any route has reached each cell. */
  private readonly nodes: Nodes;
  /** Extensions still to try, the most promising on top. */
  private readonly untried: Step[];
  private current: Step | undefined = undefined;
  private readonly stats = { discardedTooLong: 0, discardedTouching: 0, improvingRoutes: [] as Route[] };

  constructor(query: Query, trace: Recorder | undefined) {
    this.query = query;
    this.trace = trace;
    this.movement = query.rules.movement;
    this.estimate = estimateFor(query);
    this.nodes = borrowNodes(query.rules.base);
    this.untried = [this.stepTo(query.start, 0, undefined)];
  }

  run(limit: number): boolean {
    for (let step = this.untried.at(-1); step !== undefined; step = this.untried.at(-1)) {
      this.backUpTo(step.previous);
      const touching = this.touchesRoute(step);
      const tooLong = !touching && this.isTooLong(step);
      if (!touching && !tooLong && this.expanded >= limit) return false;
      this.untried.pop();
      if (touching) {
        this.stats.discardedTouching++;
        this.record(TraceKind.discardTouching, step);
      } else if (tooLong) {
        this.stats.discardedTooLong++;
        this.record(TraceKind.discardTooLong, step);
      } else this.extend(step);
    }
    this.backUpTo(undefined);
    const best = this.stats.improvingRoutes.at(-1);
    this.route = best && new Route(this.query.rules, best.cells, best.cost);
    return true;
  }

  finish(): AlgorithmStats {
    returnNodes(this.query.rules.base, this.nodes);
    return this.stats;
  }

  /** Whether an earlier cell of the route is this cell, or could step straight to it at no more cost. */
  private touchesRoute({ cell, cost, previous }: Step): boolean {
    if (this.isOnRoute(cell)) return true;
    const { cells, prices } = this.movement;
    for (let index = this.movement.stepsInto(cell) - 1; index >= 0; index--) {
      const earlier = cells[index];
      if (earlier === previous?.cell || !this.isOnRoute(earlier)) continue;
      if (this.nodes.costOf(earlier) + prices[index] <= upTo(cost)) return true;
    }
    return false;
  }

  private isTooLong({ cell, cost, bound }: Step): boolean {
    const best = this.stats.improvingRoutes.at(-1)?.cost ?? Infinity;
    if (upTo(bound) >= best || bound > this.query.costLimit) return true;
    return this.nodes.isReached(cell) && upTo(cost) >= this.nodes.costOf(cell);
  }

  private extend(step: Step): void {
    this.expanded++;
    this.current = step;
    this.nodes.reach(step.cell, step.cost, NO_NODE, ON_ROUTE);
    this.record(TraceKind.expand, step);
    if (this.query.goal.contains(step.cell)) {
      this.stats.improvingRoutes.push(Route.deferred(this.query.rules, cellsLister(step), step.cost, step.depth));
      this.record(TraceKind.improve, step);
      return;
    }
    const untried = this.untried;
    const first = untried.length;
    const { cells, prices } = this.movement;
    for (let index = this.movement.stepsFrom(step.cell) - 1; index >= 0; index--) {
      if (cells[index] === step.previous?.cell) continue;
      const next = this.stepTo(cells[index], step.cost + prices[index], step);
      let at = untried.length;
      for (; at > first && untried[at - 1].bound < next.bound; at--) untried[at] = untried[at - 1];
      untried[at] = next;
    }
  }

  private backUpTo(fork: Step | undefined): void {
    for (let step = this.current; step !== undefined && step !== fork; step = step.previous) {
      this.nodes.reach(step.cell, step.cost, NO_NODE);
      this.record(TraceKind.retreat, step);
    }
    this.current = fork;
  }

  private isOnRoute(cell: number): boolean {
    return this.nodes.isReached(cell) && this.nodes.tagOf(cell) === ON_ROUTE;
  }

  private stepTo(cell: number, cost: number, previous: Step | undefined): Step {
    const { grid } = this.query.rules;
    const bound = cost + this.estimate.at(grid.rowOf(cell), grid.colOf(cell));
    return { cell, cost, bound, depth: previous ? previous.depth + 1 : 0, previous };
  }

  private record(kind: number, { cell, cost, previous }: Step): void {
    this.trace?.record(kind, cell, previous?.cell ?? NO_NODE, cost);
  }
}

function cellsLister(last: Step): () => Int32Array {
  return () => {
    const cells = new Int32Array(last.depth + 1);
    for (let step: Step | undefined = last; step; step = step.previous) cells[step.depth] = step.cell;
    return cells;
  };
}
