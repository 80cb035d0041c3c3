import { LINK } from "../../grid/directions.js";
import { Estimate } from "../../search/estimate.js";
import type { Goal } from "../../search/goal.js";
import { Legs } from "../../search/legs.js";
import { borrowNodes, NO_NODE, type Nodes, returnNodes } from "../../search/nodes.js";
import { Route } from "../../search/path.js";
import type { Query } from "../../search/query.js";
import type { Solver } from "../../search/solver.js";
import { PREFER_NEARER } from "../../search/tolerance.js";
import { type Recorder, TraceKind } from "../../search/trace.js";
import { Boards } from "./boards.js";

/** The direction in which the start was reached. */
export const FROM_NOWHERE = LINK;
/** How many steps a walk takes between checks that it still heads somewhere useful. */
export const WALK_STRETCH = 8;

/** No step is longer than this, so a route into a wide goal lands this near to its rim. */
const RIM_DEPTH = 1.5;

/**
 * Jump point search: A* over only those cells where a shortest path may have to turn.
 * It needs even ground with no links or thin walls. Subclasses say how to jump.
 */
export abstract class JumpSearch implements Solver {
  expanded = 0;
  route: Route | undefined;
  protected readonly boards: Boards;
  protected readonly goal: Goal;
  protected readonly cols: number;
  readonly #query: Query;
  readonly #trace: Recorder | undefined;
  readonly #nodes: Nodes;
  readonly #estimate: Estimate;
  readonly #legs: Legs;
  readonly #goalCells: number[];
  /** The jump point being expanded. */
  #parent = NO_NODE;

  constructor(query: Query, trace: Recorder | undefined) {
    const { grid, base, rule } = query.rules;
    this.boards = Boards.of(grid);
    this.goal = query.goal;
    this.cols = grid.cols;
    this.#query = query;
    this.#trace = trace;
    this.#nodes = borrowNodes(base);
    this.#estimate = new Estimate(query);
    this.#legs = new Legs(grid.cols, rule !== "straight");
    this.#goalCells = query.goal.floorCells(RIM_DEPTH);
    this.reach(grid.rowOf(query.start), grid.colOf(query.start), 0, FROM_NOWHERE);
  }

  /** Jumps on from a cell that was reached in `direction`, calling `reach` for each landing. */
  protected abstract expand(row: number, col: number, cost: number, direction: number): void;

  run(limit: number): boolean {
    // Paused searches share the boards, so the goal is marked on them only while this one runs.
    this.boards.setStops(this.#goalCells, true);
    try {
      return this.#search(limit);
    } finally {
      this.boards.setStops(this.#goalCells, false);
    }
  }

  finish(): undefined {
    returnNodes(this.#query.rules.base, this.#nodes);
  }

  protected reach(row: number, col: number, cost: number, direction: number): void {
    const nodes = this.#nodes;
    const cell = row * this.cols + col;
    if (!nodes.isImprovedBy(cell, cost)) return;
    const ahead = this.#estimate.at(row, col);
    if (cost + ahead > this.#query.costLimit) return;
    nodes.reach(cell, cost, this.#parent, direction);
    nodes.open.add(cell, cost + ahead * PREFER_NEARER);
    if (this.#trace !== undefined) this.#recordLeg(this.#trace, cell, cost);
  }

  /** Whether a walk should stop at this cell and wait its turn, because better nodes are waiting. */
  protected shouldWait(row: number, col: number, cost: number): boolean {
    const parent = this.#parent;
    const parentRow = (parent / this.cols) | 0;
    const promised = this.#nodes.costOf(parent) + this.#estimate.at(parentRow, parent - parentRow * this.cols);
    return cost + this.#estimate.at(row, col) > promised + WALK_STRETCH;
  }

  #search(limit: number): boolean {
    const nodes = this.#nodes;
    while (this.expanded < limit) {
      const cell = nodes.closeNext();
      if (cell === NO_NODE) return true;
      this.expanded++;
      this.#trace?.record(TraceKind.expand, cell, nodes.parentOf(cell), nodes.costOf(cell));
      if (this.goal.contains(cell)) {
        this.route = this.#routeTo(cell);
        return true;
      }
      this.#parent = cell;
      const row = (cell / this.cols) | 0;
      this.expand(row, cell - row * this.cols, nodes.costOf(cell), nodes.tagOf(cell));
    }
    return nodes.open.isEmpty;
  }

  #routeTo(end: number): Route {
    const turns: number[] = [];
    for (let cell = end; cell !== NO_NODE; cell = this.#nodes.parentOf(cell)) turns.push(cell);
    return new Route(this.#query.rules, this.#legs.join(turns.reverse()), this.#nodes.costOf(end));
  }

  /** Records a leg as its two straight parts, so that whoever draws it need not know how legs bend. */
  #recordLeg(trace: Recorder, cell: number, cost: number): void {
    const from = this.#parent;
    const bend = from === NO_NODE ? from : this.#legs.bendBetween(from, cell);
    const bends = bend !== from && bend !== cell;
    if (bends) trace.record(TraceKind.turn, bend, from, this.#nodes.costOf(from) + this.#legs.costBetween(from, bend));
    trace.record(TraceKind.reach, cell, bends ? bend : from, cost);
  }
}
