import { Frontier } from "../search/frontier.js";
import { Goal } from "../search/goal.js";
import { NO_NODE } from "../search/nodes.js";
import type { Route } from "../search/path.js";
import type { Query } from "../search/query.js";
import type { AlgorithmStats, Solver, SolverFactory } from "../search/solver.js";
import type { Recorder } from "../search/trace.js";

/** Keeps, of the cells that it is offered, those nearest to an end. */
class Nearest {
  cells: number[] = [];
  private least = Infinity;
  private readonly goal: Goal;

  constructor(goal: Goal) {
    this.goal = goal;
  }

  offer(cell: number): void {
    const distance = this.goal.squaredDistance(cell);
    if (distance < this.least) this.cells = [];
    this.least = Math.min(this.least, distance);
    if (distance === this.least) this.cells.push(cell);
  }
}

/**
 * Gives any solver the `closest` option, by choosing its goal. It first aims at the end, or at the floor nearest to
 * it. Only if that is sealed off does it survey all that can be reached, and aim again at the nearest of that.
 */
export class Closest<T extends Solver> implements Solver {
  /** The solver's latest attempt. */
  attempt: T;
  private readonly query: Query;
  private readonly attemptAt: (goal: Goal) => T;
  private survey: { frontier: Frontier; nearest: Nearest } | undefined = undefined;
  private surveyed = false;
  private expandedBefore = 0;

  constructor(query: Query, trace: Recorder | undefined, create: SolverFactory<T>) {
    this.query = query;
    this.attemptAt = (goal) => create({ ...query, goal }, trace);
    this.attempt = this.attemptAt(nearestFloor(query));
  }

  get expanded(): number {
    return this.expandedBefore + this.attempt.expanded;
  }

  get route(): Route | undefined {
    return this.attempt.route;
  }

  run(limit: number): boolean {
    const { rules, start, goal, costLimit } = this.query;
    if (!this.survey) {
      if (!this.attempt.run(limit - this.expandedBefore)) return false;
      if (this.attempt.route || this.surveyed) return true;
      this.survey = { frontier: new Frontier(rules, [start], { costLimit }), nearest: new Nearest(goal) };
    }
    const { frontier, nearest } = this.survey;
    while (!frontier.nodes.open.isEmpty) {
      if (this.expanded >= limit) return false;
      const cell = frontier.settle();
      if (cell === NO_NODE) break;
      this.expandedBefore++;
      nearest.offer(cell);
      frontier.expand(cell);
    }
    this.expandedBefore = this.expanded;
    this.finish();
    this.survey = undefined;
    this.surveyed = true;
    this.attempt = this.attemptAt(new Goal(rules.grid, nearest.cells));
    return this.run(limit);
  }

  finish(): AlgorithmStats | undefined {
    this.survey?.frontier.release();
    return this.attempt.finish();
  }
}

/** The goal if any of it is floor, and otherwise the floor nearest to it. The start is floor, so there is some. */
function nearestFloor({ rules: { grid }, goal, start }: Query): Goal {
  if (goal.contains(start) || goal.floorCells().length > 0) return goal;
  const nearest = new Nearest(goal);
  for (let radius = Math.sqrt(goal.reach) + 2; nearest.cells.length === 0; radius *= 2) {
    for (const cell of new Goal(grid, goal.ends, radius).floorCells()) nearest.offer(cell);
  }
  return new Goal(grid, [...new Set(nearest.cells)]);
}
