import { LINK } from "../../grid/directions.js";
import { type Estimate, estimateFor } from "../../search/estimate.js";
import type { Goal } from "../../search/goal.js";
import { Legs } from "../../search/legs.js";
import { borrowNodes, NO_NODE, type Nodes, returnNodes } from "../../search/nodes.js";
import { Route } from "../../search/path.js";
import type { Query } from "../../search/query.js";
import type { Solver } from "../../search/solver.js";
import { type Recorder, TraceKind } from "../../search/trace.js";
import { Boards } from "./boards.js";

/** The direction in which the start was reached. */
export const FROM_NOWHERE = LINK;

export enum Stretch {
  /** A walk checks this often that its promise has not worsened by more than this. A power of two. */
  steps = 32,
}

/**
 * Jump point search: A* over only those cells where a shortest path may have to turn.
 * It needs even ground with no links or thin walls. Subclasses say how to jump, and name each cell by how far
 * `down` and `across` it is from the jump point being expanded.
 */
export abstract class JumpSearch implements Solver {
  expanded = 0;
  route: Route | undefined = undefined;
  protected readonly boards: Boards;
  private readonly query: Query;
  private readonly goal: Goal;
  private readonly cols: number;
  private readonly trace: Recorder | undefined;
  private readonly nodes: Nodes;
  private readonly estimate: Estimate;
  private readonly legs: Legs;
  private readonly goalCells: number[];
  /** The jump point being expanded. */
  private parent = NO_NODE;
  private row: number;
  private col: number;
  private cost = 0;

  constructor(query: Query, trace: Recorder | undefined) {
    const { grid, base, rule } = query.rules;
    this.boards = Boards.of(grid);
    this.query = query;
    this.goal = query.goal;
    this.cols = grid.cols;
    this.trace = trace;
    this.nodes = borrowNodes(base);
    this.estimate = estimateFor(query);
    this.legs = new Legs(grid.cols, rule !== "straight");
    this.goalCells = query.goal.floorCells(true);
    this.row = grid.rowOf(query.start);
    this.col = grid.colOf(query.start);
    this.land(0, 0, FROM_NOWHERE);
  }

  /** Jumps on from a cell that was reached in `direction`, calling `land` for each landing. */
  protected abstract expand(row: number, col: number, direction: number): void;

  run(limit: number): boolean {
    // Paused searches share the boards, so the goal is marked on them only while this one runs.
    this.boards.setStops(this.goalCells, true);
    try {
      return this.search(limit);
    } finally {
      this.boards.setStops(this.goalCells, false);
    }
  }

  finish(): undefined {
    returnNodes(this.query.rules.base, this.nodes);
  }

  protected land(down: number, across: number, direction: number): void {
    const { nodes } = this;
    const row = this.row + down;
    const col = this.col + across;
    const cell = row * this.cols + col;
    const cost = this.cost + this.legs.costOf(down, across);
    if (!nodes.isImprovedBy(cell, cost)) return;
    const total = cost + this.estimate.at(row, col);
    if (total > this.query.costLimit) return;
    nodes.reach(cell, cost, this.parent, direction);
    nodes.open.add(cell, total);
    this.trace?.recordLeg(this.legs, this.parent, cell, cost);
  }

  protected isGoal(down: number, across: number): boolean {
    return this.goal.contains(this.parent + down * this.cols + across);
  }

  /** Whether a walk should stop at this cell and wait its turn, because it has come to promise less than it did. */
  protected shouldWait(down: number, across: number): boolean {
    const { estimate, row, col } = this;
    return (
      this.legs.costOf(down, across) + estimate.at(row + down, col + across) > estimate.at(row, col) + Stretch.steps
    );
  }

  private search(limit: number): boolean {
    const { nodes } = this;
    while (this.expanded < limit) {
      const cell = nodes.closeNext();
      if (cell === NO_NODE) return true;
      this.expanded++;
      this.trace?.record(TraceKind.expand, cell, nodes.parentOf(cell), nodes.costOf(cell));
      if (this.goal.contains(cell)) {
        this.route = new Route(this.query.rules, this.legs.join(nodes.routeTo(cell)), nodes.costOf(cell));
        return true;
      }
      this.parent = cell;
      this.row = (cell / this.cols) | 0;
      this.col = cell - this.row * this.cols;
      this.cost = nodes.costOf(cell);
      this.expand(this.row, this.col, nodes.tagOf(cell));
    }
    return nodes.open.isEmpty;
  }
}
