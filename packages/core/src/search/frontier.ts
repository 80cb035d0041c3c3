import { lowestBit } from "../grid/bits.js";
import { colStepOf, rowStepOf } from "../grid/directions.js";
import type { Grid } from "../grid/grid.js";
import type { Movement } from "../grid/movement.js";
import type { Estimate } from "./estimate.js";
import { borrowNodes, NO_NODE, type Nodes, returnNodes } from "./nodes.js";
import type { Rules } from "./rules.js";
import { type Recorder, TraceKind } from "./trace.js";

/** Multiplies an estimate so that a cell comes after all that lie on a cheapest route to it, rounding or not. */
const PREFER_EARLIER = 1 - 1e-6;

export interface FrontierOptions {
  /** Leaves out cells through which a route must cost more than this. */
  costLimit: number;
  /** Follows steps against their direction, so costs are to the sources. */
  backward?: boolean;
  /** Without one, cells come in order of cost. */
  estimate?: Estimate;
  /** `"greedy"` goes by the estimate alone. `"strict"` settles a cell only after every cheapest way into it. */
  order?: "greedy" | "strict";
  trace?: Recorder;
}

/** A best-first wave over the cells: the one search behind Dijkstra, A*, greedy search and the queries. */
export class Frontier {
  readonly nodes: Nodes;
  readonly movement: Movement;
  private readonly grid: Grid;
  private readonly costLimit: number;
  private readonly backward: boolean;
  private readonly estimate: Estimate | undefined;
  private readonly order: FrontierOptions["order"];
  private readonly trace: Recorder | undefined;

  constructor(rules: Rules, sources: readonly number[], options: FrontierOptions) {
    this.nodes = borrowNodes(rules.base);
    this.movement = rules.movement;
    this.grid = rules.base;
    this.costLimit = options.costLimit;
    this.backward = options.backward ?? false;
    this.estimate = options.estimate;
    this.order = options.order;
    this.trace = options.trace;
    for (const source of sources) this.reach(source, 0, NO_NODE);
  }

  /** Settles the best cell and returns it, or `NO_NODE` when none is left. */
  settle(): number {
    const { nodes } = this;
    const cell = nodes.closeNext();
    if (this.trace !== undefined && cell !== NO_NODE) {
      const kind = this.backward ? TraceKind.expandBack : TraceKind.expand;
      this.trace.record(kind, cell, nodes.parentOf(cell), nodes.costOf(cell));
    }
    return cell;
  }

  /** Reaches out from a settled cell. */
  expand(cell: number): void {
    const { movement, backward } = this;
    if (this.trace !== undefined || this.order !== undefined || this.grid.links?.touch(cell)) this.expandListing(cell);
    else this.stepOut(cell, backward ? movement.entriesOf(cell) : movement.exitsOf(cell));
  }

  /** Does the same by way of the list in `movement`, where the steps stay. Returns how many there are. */
  expandListing(cell: number): number {
    const { nodes, movement } = this;
    const { cells, prices } = movement;
    const count = this.backward ? movement.stepsInto(cell) : movement.stepsFrom(cell);
    const soFar = nodes.costOf(cell);
    for (let step = 0; step < count; step++) {
      const cost = soFar + prices[step];
      if (nodes.isImprovedBy(cells[step], cost)) this.reach(cells[step], cost, cell);
    }
    return count;
  }

  release(): void {
    returnNodes(this.grid, this.nodes);
  }

  /** The usual case, which is small enough for the engine to compile as one piece, and so nearly twice as fast. */
  private stepOut(cell: number, directions: number): void {
    const { nodes, movement, estimate } = this;
    const { cols } = this.grid;
    const row = (cell / cols) | 0;
    const col = cell - row * cols;
    const soFar = nodes.costOf(cell);
    for (let left = directions; left !== 0; left &= left - 1) {
      const direction = lowestBit(left);
      const nextRow = row + rowStepOf(direction);
      const nextCol = col + colStepOf(direction);
      const next = nextRow * cols + nextCol;
      const cost = soFar + movement.priceOf(direction, this.backward ? cell : next);
      if (!nodes.isImprovedBy(next, cost)) continue;
      const total = estimate === undefined ? cost : cost + estimate.at(nextRow, nextCol);
      if (total > this.costLimit) continue;
      nodes.reach(next, cost, cell);
      nodes.open.add(next, total);
    }
  }

  private reach(cell: number, cost: number, parent: number): void {
    const { nodes, grid, order } = this;
    const ahead = this.estimate?.at(grid.rowOf(cell), grid.colOf(cell)) ?? 0;
    if (cost + ahead > this.costLimit) return;
    nodes.reach(cell, cost, parent);
    if (order === undefined) nodes.open.add(cell, cost + ahead);
    else nodes.open.addInOrder(cell, order === "greedy" ? ahead : cost + ahead * PREFER_EARLIER);
    this.trace?.record(this.backward ? TraceKind.reachBack : TraceKind.reach, cell, parent, cost);
  }
}
