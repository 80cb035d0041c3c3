import { NO_NODE } from "../search/nodes.js";
import { Walk } from "./walk.js";

/** Breadth-first search: ring by ring from the start. Shortest only where every step costs 1. */
export class BreadthFirst extends Walk {
  /** The ring being expanded and the one after it, which swap so that memory follows the frontier's size. */
  private ring = [this.query.start];
  private ringSize = 1;
  private taken = 0;
  private nextRing: number[] = [];
  private nextSize = 0;

  protected next(): number {
    if (this.taken === this.ringSize) {
      if (this.nextSize === 0) return NO_NODE;
      const spent = this.ring;
      this.ring = this.nextRing;
      this.ringSize = this.nextSize;
      this.nextRing = spent;
      this.nextSize = 0;
      this.taken = 0;
    }
    return this.ring[this.taken++];
  }

  protected expand(cell: number): void {
    const { nodes, movement } = this;
    const cost = nodes.costOf(cell) + 1;
    if (cost > this.query.costLimit) return;
    const count = movement.stepsFrom(cell);
    for (let step = 0; step < count; step++) {
      const next = movement.cells[step];
      if (nodes.isReached(next)) continue;
      this.reach(next, cost, cell);
      this.nextRing[this.nextSize++] = next;
    }
  }
}
