import type { Grid } from "../grid/grid.js";
import type { Meaning } from "./legend.js";

/** The value that each cell was given as: `meanings[indexes[cell]]`, where index 0 is a cell that its row lacked. */
interface GivenValues {
  readonly meanings: readonly Meaning[];
  readonly indexes: Uint8Array | Uint32Array;
}

/** All that a maze holds. */
export class Contents {
  readonly grid: Grid;
  /** -1 when there is none. */
  start: number;
  ends: ReadonlySet<number>;
  /** Never edited, so clones share it. */
  given: GivenValues | undefined;

  constructor(grid: Grid, start = -1, ends: Iterable<number> = [], given?: GivenValues) {
    this.grid = grid;
    this.start = start;
    this.ends = new Set(ends);
    this.given = given;
  }
}
