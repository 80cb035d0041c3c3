import type { Generator, Layout, Request } from "../generator.js";

const HIGHEST_COST = 9;
/** The share of the range of heights that is level ground, at cost 1. */
const PLAIN = 0.35;

/** Hills of value noise. Costs are whole numbers, so that a text file holds them exactly. */
export const terrain: Generator<"terrain"> = {
  name: "terrain",
  description: "Open country with hills that cost from 1 to 9 to cross",
  options: ["ends"],
  rows: 21,
  cols: 39,
  build,
};

function build(request: Request): Layout {
  const cells = request.rows * request.cols;
  const costs = new Float64Array(cells);
  const hillWidth = Math.max(4, Math.min(48, Math.min(request.rows, request.cols) >> 2));
  addNoise(costs, hillWidth, 1, request);
  addNoise(costs, hillWidth >> 1, 0.35, request);

  let lowest = Infinity;
  let highest = 0;
  for (let cell = 0; cell < cells; cell++) {
    lowest = Math.min(lowest, costs[cell]);
    highest = Math.max(highest, costs[cell]);
  }
  const foot = lowest + (highest - lowest) * PLAIN;
  const band = (highest - foot) / (HIGHEST_COST - 1) || 1;
  for (let cell = 0; cell < cells; cell++) {
    costs[cell] = Math.max(1, Math.min(HIGHEST_COST, 1 + Math.ceil((costs[cell] - foot) / band)));
  }
  // In text, S and E stand where these two costs would be written.
  costs[0] = costs[cells - 1] = 1;
  return { walls: new Uint8Array(cells), costs, start: 0, end: cells - 1 };
}

/** Adds random heights up to `height`, set `spacing` cells apart and blended smoothly between. */
function addNoise(heights: Float64Array, spacing: number, height: number, { rows, cols, random }: Request): void {
  const eased = Float64Array.from({ length: spacing }, (_, step) => {
    const part = step / spacing;
    return part * part * (3 - 2 * part);
  });
  const nextLine = (): Float64Array => {
    const line = new Float64Array(cols);
    let right = random.fraction() * height;
    for (let col = 0, left = 0; col < cols; col++) {
      if (col % spacing === 0) [left, right] = [right, random.fraction() * height];
      line[col] = left + (right - left) * eased[col % spacing];
    }
    return line;
  };
  let below = nextLine();
  for (let row = 0, above = below; row < rows; row++) {
    if (row % spacing === 0) [above, below] = [below, nextLine()];
    const part = eased[row % spacing];
    for (let col = 0; col < cols; col++) heights[row * cols + col] += above[col] + (below[col] - above[col]) * part;
  }
}
