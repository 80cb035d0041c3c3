import { GridwayError } from "@gridway/core";
import type { Generator, Layout, Request } from "../generator.js";

const KEPT_CLEAR = 1;

/** Walls scattered at random, between a start at the top left and an end at the bottom right. */
export const obstacles: Generator<"obstacles"> = {
  name: "obstacles",
  description: "An open grid with an exact number of obstacles scattered over it",
  options: ["obstacles", "solvable", "ends"],
  rows: 10,
  cols: 10,
  build,
};

function build(request: Request): Layout {
  const { rows, cols, random, ends = true, solvable = ends } = request;
  const cells = rows * cols;
  let places = cells - (solvable ? rows + cols - 1 : ends ? 2 : 0);
  let wanted = request.obstacles ?? Math.floor(cells / 10);
  if (wanted > places) {
    const purpose = solvable ? " with a route left clear" : ends ? " beside its start and end" : "";
    const message = `a ${rows}×${cols} grid holds at most ${places} obstacles${purpose}, not ${wanted}`;
    throw new GridwayError("invalid-option", message, { option: "obstacles" });
  }

  const walls = new Uint8Array(cells);
  if (solvable) keepRouteClear(walls, request);
  else if (ends) walls[0] = walls[cells - 1] = KEPT_CLEAR;
  // Selection sampling: one pass, an exact count, and every choice of places equally likely.
  for (let cell = 0; cell < cells; cell++) {
    if (walls[cell] === KEPT_CLEAR) walls[cell] = 0;
    else if (random.fraction() * places-- < wanted) {
      walls[cell] = 1;
      wanted--;
    }
  }
  return { walls, start: 0, end: cells - 1 };
}

/** Marks a staircase from corner to corner, with every staircase equally likely. No route takes fewer cells. */
function keepRouteClear(marks: Uint8Array, { rows, cols, random }: Request): void {
  let cell = 0;
  let downs = rows - 1;
  marks[cell] = KEPT_CLEAR;
  for (let steps = rows + cols - 2; steps > 0; steps--) {
    const goesDown = random.below(steps) < downs;
    if (goesDown) downs--;
    cell += goesDown ? cols : 1;
    marks[cell] = KEPT_CLEAR;
  }
}
