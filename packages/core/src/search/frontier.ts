import type { Grid } from "../grid/grid.js";
import type { Movement } from "../grid/movement.js";
import type { Bound } from "./estimate.js";
import { borrowNodes, NO_NODE, type Nodes, returnNodes } from "./nodes.js";
import type { Rules } from "./rules.js";
import { PREFER_NEARER } from "./tolerance.js";
import { type Recorder, TraceKind } from "./trace.js";

export interface FrontierOptions {
  /** Leaves out cells through which a route must cost more than this. */
  costLimit: number;
  /** Follows steps against their direction, so costs are to the sources. */
  backward?: boolean;
  /** Without one, cells come in order of cost. */
  estimate?: Bound;
  estimateWeight?: number;
  /** Orders by the estimate alone. */
  greedy?: boolean;
  trace?: Recorder;
}

/** A best-first wave over the cells: the one loop behind Dijkstra, A*, greedy search and the queries. */
export class Frontier {
  readonly nodes: Nodes;
  readonly movement: Movement;
  readonly #grid: Grid;
  readonly #costLimit: number;
  readonly #backward: boolean;
  readonly #estimate: Bound | undefined;
  readonly #estimateWeight: number;
  readonly #greedy: boolean;
  readonly #trace: Recorder | undefined;

  constructor(rules: Rules, sources: readonly number[], options: FrontierOptions) {
    this.nodes = borrowNodes(rules.base);
    this.movement = rules.movement;
    this.#grid = rules.base;
    this.#costLimit = options.costLimit;
    this.#backward = options.backward ?? false;
    this.#estimate = options.estimate;
    this.#estimateWeight = options.estimateWeight ?? PREFER_NEARER;
    this.#greedy = options.greedy ?? false;
    this.#trace = options.trace;
    for (const source of sources) this.#reach(source, 0, NO_NODE);
  }

  /** Settles the best cell and returns it, or `NO_NODE` when none is left. */
  settle(): number {
    const { nodes } = this;
    const cell = nodes.closeNext();
    if (this.#trace !== undefined && cell !== NO_NODE) {
      const kind = this.#backward ? TraceKind.expandBack : TraceKind.expand;
      this.#trace.record(kind, cell, nodes.parentOf(cell), nodes.costOf(cell));
    }
    return cell;
  }

  /** Reaches out from a settled cell. Returns the number of its steps, which stay listed in `movement`. */
  expand(cell: number): number {
    const { nodes, movement } = this;
    const { cells, prices } = movement;
    const count = this.#backward ? movement.stepsInto(cell) : movement.stepsFrom(cell);
    const soFar = nodes.costOf(cell);
    for (let step = 0; step < count; step++) {
      const cost = soFar + prices[step];
      if (nodes.isImprovedBy(cells[step], cost)) this.#reach(cells[step], cost, cell);
    }
    return count;
  }

  release(): void {
    returnNodes(this.#grid, this.nodes);
  }

  #reach(cell: number, cost: number, parent: number): void {
    let ahead = 0;
    if (this.#estimate !== undefined) {
      const row = this.#grid.rowOf(cell);
      ahead = this.#estimate.at(row, cell - row * this.#grid.cols);
    }
    if (cost + ahead > this.#costLimit) return;
    this.nodes.reach(cell, cost, parent);
    if (this.#greedy) this.nodes.open.addInOrder(cell, ahead);
    else this.nodes.open.add(cell, cost + ahead * this.#estimateWeight);
    this.#trace?.record(this.#backward ? TraceKind.reachBack : TraceKind.reach, cell, parent, cost);
  }
}
