import { NO_NODE } from "../search/nodes.js";
import { Walk } from "./walk.js";

/** Depth-first search: on until stuck, then back to the last fork. It finds a path, seldom the shortest. */
export class DepthFirst extends Walk {
  private readonly stack = [this.query.start];

  protected next(): number {
    let cell = this.stack.pop();
    while (cell !== undefined && this.nodes.isClosed(cell)) cell = this.stack.pop();
    return cell ?? NO_NODE;
  }

  protected expand(cell: number): void {
    const { nodes, movement } = this;
    nodes.close(cell);
    // Last in, first out: stacking the steps in reverse tries them in the usual order.
    for (let step = movement.stepsFrom(cell) - 1; step >= 0; step--) {
      const next = movement.cells[step];
      if (nodes.isClosed(next)) continue;
      this.reach(next, nodes.costOf(cell) + movement.prices[step], cell);
      this.stack.push(next);
    }
  }
}
