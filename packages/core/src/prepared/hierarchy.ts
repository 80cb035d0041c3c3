import { offsetsFor, opposite } from "../grid/directions.js";
import type { Legs } from "../search/legs.js";
import { type Arcs, DIRECT } from "./arcs.js";
import { contract } from "./contraction.js";
import { StepList } from "./step-list.js";

/** A contracted graph of corners, packed for searching. Each arc keeps its steps, so a path is only copied out. */
export class Hierarchy {
  /** A node's arcs are numbered from `firsts[node]` up to, but without, `ends[node]`. */
  readonly firsts: Int32Array;
  readonly ends: Int32Array;
  readonly heads: Int32Array;
  /** 1 for a node that was not contracted. */
  readonly inCore: Uint8Array;
  /** An arc's steps end where those of the next begin. */
  private readonly firstSteps: Int32Array;
  /** The direction of every step of every arc. */
  private readonly steps = new StepList();
  /** How many of each arc's steps are diagonal, which gives its cost in half the room. */
  private readonly diagonals: Int32Array;
  private arcsUsed = 0;
  /** Room for the cells of the leg being packed. */
  private leg = new Int32Array(0);
  private readonly offsets: Int32Array;
  private readonly cells: Int32Array;

  /** Contracts `arcs`, whose nodes stand at `cells`. */
  constructor(arcs: Arcs, cells: Int32Array, cols: number, legs: Legs) {
    const order = contract(arcs);
    const arcCount = cells.reduce((sum, _, node) => sum + arcs.degreeOf(node), 0);
    this.cells = cells;
    this.offsets = offsetsFor(cols);
    this.inCore = new Uint8Array(cells.length).fill(1);
    this.firsts = new Int32Array(cells.length);
    this.ends = new Int32Array(cells.length);
    this.heads = new Int32Array(arcCount);
    this.diagonals = new Int32Array(arcCount);
    this.firstSteps = new Int32Array(arcCount + 1);
    // In this order, the two arcs that a shortcut stands for are packed before it is.
    for (const node of order) {
      this.inCore[node] = 0;
      this.pack(arcs, node, legs);
    }
    for (let node = 0; node < cells.length; node++) if (this.inCore[node]) this.pack(arcs, node, legs);
    this.steps.trim();
  }

  costOf(arc: number): number {
    return this.stepsOf(arc) + this.diagonals[arc] * (Math.SQRT2 - 1);
  }

  /** How many steps the arc from one node to another stands for. */
  stepsBetween(tail: number, head: number): number {
    return this.stepsOf(this.arcBetween(tail, head));
  }

  /**
   * Writes the cells of an arc from its head, which belongs at `path[at]`, back to its tail. `stride` is 1 or -1.
   * Returns the index of the tail.
   */
  writeBack(tail: number, head: number, path: Int32Array, at: number, stride: number): number {
    const arc = this.arcBetween(tail, head);
    const steps = this.steps;
    const offsets = this.offsets;
    let cell = this.cells[head];
    let index = at;
    for (let step = this.firstSteps[arc + 1] - 1, first = this.firstSteps[arc]; step >= first; step--) {
      cell = (cell - offsets[steps.at(step)]) | 0;
      index = (index + stride) | 0;
      path[index] = cell;
    }
    return index;
  }

  private stepsOf(arc: number): number {
    return this.firstSteps[arc + 1] - this.firstSteps[arc];
  }

  private arcBetween(tail: number, head: number): number {
    let arc = this.firsts[tail];
    while (this.heads[arc] !== head) arc++;
    return arc;
  }

  private pack(arcs: Arcs, node: number, legs: Legs): void {
    this.firsts[node] = this.arcsUsed;
    for (let source = arcs.firsts[node]; source < arcs.ends[node]; source++) {
      const head = arcs.heads[source];
      const via = arcs.vias[source];
      if (via === DIRECT) this.addLeg(this.cells[node], this.cells[head], legs);
      else this.addShortcut(this.arcBetween(via, node), this.arcBetween(via, head));
      const arc = this.arcsUsed++;
      this.heads[arc] = head;
      this.firstSteps[arc + 1] = this.steps.length;
      this.diagonals[arc] = Math.round((arcs.costs[source] - this.stepsOf(arc)) / (Math.SQRT2 - 1));
    }
    this.ends[node] = this.arcsUsed;
  }

  private addLeg(from: number, to: number, legs: Legs): void {
    const count = legs.stepsBetween(from, to);
    if (count >= this.leg.length) this.leg = new Int32Array(count * 2);
    const { leg, offsets } = this;
    leg[0] = from;
    legs.write(from, to, leg, 0, 1);
    for (let step = 0, direction = 0; step < count; step++) {
      while (offsets[direction] !== leg[step + 1] - leg[step]) direction = (direction + 1) & 7;
      this.steps.push(direction);
    }
  }

  /** Goes back along one arc, and then on along another from the same tail. */
  private addShortcut(back: number, on: number): void {
    const firstSteps = this.firstSteps;
    for (let step = firstSteps[back + 1] - 1; step >= firstSteps[back]; step--) {
      this.steps.push(opposite(this.steps.at(step)));
    }
    for (let step = firstSteps[on]; step < firstSteps[on + 1]; step++) this.steps.push(this.steps.at(step));
  }
}
