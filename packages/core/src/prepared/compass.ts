import type { Landmarks } from "./landmarks.js";

/** More landmarks than this cost more to read, at every node, than they save. */
const ACTIVE = 4;

/** Lower bounds on the cost to one target, by the few landmarks that tell most about this query. */
export class Compass {
  private readonly readings: Float64Array;
  private readonly width: number;
  private readonly symmetric: boolean;
  private readonly columns = new Int32Array(ACTIVE);
  /** The target's reading in each of those columns. */
  private readonly aims = new Float64Array(ACTIVE);
  private readonly gains = new Float64Array(ACTIVE);

  constructor({ readings, width, symmetric }: Landmarks) {
    this.readings = readings;
    this.width = width;
    this.symmetric = symmetric;
  }

  /** Takes the readings of the place where a search begins, and of its target. */
  aim(source: Float64Array, target: Float64Array): void {
    const columns = this.columns;
    const gains = this.gains;
    for (let rank = 0; rank < ACTIVE; rank++) gains[rank] = -Infinity;
    for (let column = 0; column < this.width; column++) {
      const gain = this.bound(target[column] - source[column]);
      let rank = ACTIVE - 1;
      if (gain <= gains[rank]) continue;
      for (; rank > 0 && gains[rank - 1] < gain; rank--) {
        gains[rank] = gains[rank - 1];
        columns[rank] = columns[rank - 1];
      }
      gains[rank] = gain;
      columns[rank] = column;
    }
    for (let rank = 0; rank < ACTIVE; rank++) this.aims[rank] = target[columns[rank]];
  }

  /** The bound at a node, or `known` if that is higher. */
  raise(known: number, node: number): number {
    const first = node * this.width;
    let highest = known;
    for (let rank = 0; rank < ACTIVE; rank++) {
      const bound = this.bound(this.aims[rank] - this.readings[first + this.columns[rank]]);
      if (bound > highest) highest = bound;
    }
    return highest;
  }

  private bound(rise: number): number {
    return this.symmetric ? Math.abs(rise) : rise;
  }
}
