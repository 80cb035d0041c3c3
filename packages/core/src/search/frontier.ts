import { lowestBit } from "../grid/bits.js";
import { colStepOf, rowStepOf } from "../grid/directions.js";
import type { Grid } from "../grid/grid.js";
import type { Movement } from "../grid/movement.js";
import { type Estimate, NO_ESTIMATE } from "./estimate.js";
import type { Goal } from "./goal.js";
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
  /** How many cells have been settled. */
  settled = 0;
  readonly nodes: Nodes;
  readonly movement: Movement;
  private readonly grid: Grid;
  private readonly costLimit: number;
  private readonly backward: boolean;
  private readonly estimate: Estimate;
  private readonly order: FrontierOptions["order"];
  private readonly trace: Recorder | undefined;

  constructor(rules: Rules, sources: readonly number[], options: FrontierOptions) {
    this.nodes = borrowNodes(rules.base);
    this.movement = rules.movement;
    this.grid = rules.base;
    this.costLimit = options.costLimit;
    this.backward = options.backward ?? false;
    this.estimate = options.estimate ?? NO_ESTIMATE;
    this.order = options.order;
    this.trace = options.trace;
    for (const source of sources) this.reach(source, 0, NO_NODE);
  }

  /** Settles the best cell and returns it, or `NO_NODE` when none is left. */
  settle(): number {
    const { nodes } = this;
    const cell = nodes.closeNext();
    if (cell === NO_NODE) return cell;
    this.settled++;
    const kind = this.backward ? TraceKind.expandBack : TraceKind.expand;
    this.trace?.record(kind, cell, nodes.parentOf(cell), nodes.costOf(cell));
    return cell;
  }

  /** Reaches out from a settled cell. Returns the number of its steps, which stay listed in `movement`. */
  expand(cell: number): number {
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

  /**
   * Settles and expands cells until `goal` contains one, and returns that. Returns `NO_NODE` if none is left or
   * `settled` reaches `limit`. It spells out the usual step, as one compiled loop is nearly twice as fast as calls.
   */
  spread(goal: Pick<Goal, "contains">, limit = Infinity): number {
    const { nodes, movement, estimate, backward } = this;
    const { cols, links } = this.grid;
    const isUsual = this.trace === undefined && this.order === undefined;
    while (this.settled < limit) {
      const cell = this.settle();
      if (cell === NO_NODE || goal.contains(cell)) return cell;
      if (!isUsual || links?.touch(cell)) {
        this.expand(cell);
        continue;
      }
      const row = (cell / cols) | 0;
      const col = cell - row * cols;
      const soFar = nodes.costOf(cell);
      for (let ways = backward ? movement.entriesOf(cell) : movement.exitsOf(cell); ways !== 0; ways &= ways - 1) {
        const direction = lowestBit(ways);
        const nextRow = row + rowStepOf(direction);
        const nextCol = col + colStepOf(direction);
        const next = nextRow * cols + nextCol;
        const cost = soFar + movement.priceOf(direction, backward ? cell : next);
        if (!nodes.isImprovedBy(next, cost)) continue;
        const total = cost + estimate.at(nextRow, nextCol);
        if (total > this.costLimit) continue;
        nodes.reach(next, cost, cell);
        nodes.open.add(next, total);
      }
    }
    return NO_NODE;
  }

  release(): void {
    returnNodes(this.grid, this.nodes);
  }

  private reach(cell: number, cost: number, parent: number): void {
    const { nodes, grid, order } = this;
    const ahead = this.estimate.at(grid.rowOf(cell), grid.colOf(cell));
    if (cost + ahead > this.costLimit) return;
    nodes.reach(cell, cost, parent);
    if (order === undefined) nodes.open.add(cell, cost + ahead);
    else nodes.open.addInOrder(cell, order === "greedy" ? ahead : cost + ahead * PREFER_EARLIER);
    this.trace?.record(this.backward ? TraceKind.reachBack : TraceKind.reach, cell, parent, cost);
  }
}
