const UNKNOWN = 0;

/** The cost of entering each cell, and the cheapest of them, kept up to date without reading every cell again. */
export class Terrain {
  readonly costs: Float64Array;
  /** How many cells cost other than 1. */
  unevenCells = 0;
  private readonly cols: number;
  private readonly cheapestInRow: Float64Array;
  private cheapestOfAll = UNKNOWN;

  constructor(costs: Float64Array, cols: number) {
    this.costs = costs;
    this.cols = cols;
    this.cheapestInRow = new Float64Array(costs.length / cols);
    for (let cell = 0; cell < costs.length; cell++) if (costs[cell] !== 1) this.unevenCells++;
  }

  set(cell: number, cost: number): void {
    this.unevenCells += Number(cost !== 1) - Number(this.costs[cell] !== 1);
    this.costs[cell] = cost;
    this.cheapestInRow[Math.floor(cell / this.cols)] = UNKNOWN;
    this.cheapestOfAll = UNKNOWN;
  }

  get cheapest(): number {
    if (this.cheapestOfAll === UNKNOWN) {
      const rows = this.cheapestInRow;
      for (let row = 0; row < rows.length; row++) {
        if (rows[row] === UNKNOWN) rows[row] = least(this.costs, row * this.cols, (row + 1) * this.cols);
      }
      this.cheapestOfAll = least(rows, 0, rows.length);
    }
    return this.cheapestOfAll;
  }
}

function least(values: Float64Array, start: number, end: number): number {
  let found = Infinity;
  for (let index = start; index < end; index++) if (values[index] < found) found = values[index];
  return found;
}
