import type { Movement } from "../grid/movement.js";
import { borrowNodes, NO_NODE, type Nodes, returnNodes } from "../search/nodes.js";
import { Route } from "../search/path.js";
import type { Query } from "../search/query.js";
import type { Solver } from "../search/solver.js";
import { type Recorder, TraceKind } from "../search/trace.js";

/** A search that orders cells by when it met them and never by cost. Subclasses keep the cells that wait. */
export abstract class Walk implements Solver {
  expanded = 0;
  route: Route | undefined = undefined;
  protected readonly query: Query;
  protected readonly movement: Movement;
  protected readonly nodes: Nodes;
  private readonly trace: Recorder | undefined;

  constructor(query: Query, trace: Recorder | undefined) {
    this.query = query;
    this.movement = query.rules.movement;
    this.nodes = borrowNodes(query.rules.base);
    this.trace = trace;
    this.reach(query.start, 0, NO_NODE);
  }

  /** The cell to take up next, or `NO_NODE`. */
  protected abstract next(): number;

  protected abstract expand(cell: number): void;

  run(limit: number): boolean {
    const { nodes, query } = this;
    while (this.expanded < limit) {
      const cell = this.next();
      if (cell === NO_NODE) return true;
      this.expanded++;
      this.trace?.record(TraceKind.expand, cell, nodes.parentOf(cell), nodes.costOf(cell));
      if (query.goal.contains(cell)) {
        this.route = new Route(query.rules, nodes.routeTo(cell), nodes.costOf(cell));
        return true;
      }
      this.expand(cell);
    }
    return false;
  }

  finish(): undefined {
    returnNodes(this.query.rules.base, this.nodes);
  }

  protected reach(cell: number, cost: number, parent: number): void {
    this.nodes.reach(cell, cost, parent);
    this.trace?.record(TraceKind.reach, cell, parent, cost);
  }
}
