import { lowestBit } from "../grid/bits.js";
import { NO_NODE } from "../search/nodes.js";
import { Walk } from "./walk.js";

/** Breadth-first search: ring by ring from the start. Shortest only where every step costs 1. */
export class BreadthFirst extends Walk {
  /** The ring being expanded and the one after it, so that memory follows the frontier's size. */
  private ring: number[] = [];
  private nextRing = [this.query.start];
  private taken = 0;

  protected next(): number {
    if (this.taken === this.ring.length) {
      this.ring = this.nextRing;
      this.nextRing = [];
      this.taken = 0;
    }
    return this.taken < this.ring.length ? this.ring[this.taken++] : NO_NODE;
  }

  protected expand(cell: number): void {
    const { movement, query } = this;
    const cost = this.nodes.costOf(cell) + 1;
    if (cost > query.costLimit) return;
    if (query.rules.grid.links?.touch(cell)) {
      for (const next of movement.cells.slice(0, movement.stepsFrom(cell))) this.visit(next, cost, cell);
    } else {
      for (let ways = movement.exitsOf(cell); ways !== 0; ways &= ways - 1) {
        this.visit(cell + movement.offsets[lowestBit(ways)], cost, cell);
      }
    }
  }

  private visit(cell: number, cost: number, parent: number): void {
    if (this.nodes.isReached(cell)) return;
    this.reach(cell, cost, parent);
    this.nextRing.push(cell);
  }
}
