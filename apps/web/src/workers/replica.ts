import { type Maze, mazeFromData } from "@gridway/core";
import { applyPatch, type Draft, type Patch, pointOf, toData } from "../model/draft.js";

/** The per-cell arrays of a draft. */
export type Layer = "walls" | "costs" | "thinWalls";

let draft: Draft;
let maze: Maze | undefined;
let revision = 0;

/** A worker's own copy of the maze on the page. */
export const replica = {
  get draft(): Draft {
    return draft;
  },
  get maze(): Maze {
    maze ??= mazeFromData(toData(draft));
    return maze;
  },
  /** Changes whenever the maze does. */
  get revision(): number {
    return revision;
  },
};

/** The jobs by which the page keeps the copy up to date. */
export const replicaJobs = {
  begin({ layers, ...frame }: Omit<Draft, Layer> & { layers: Layer[] }): void {
    const count = frame.rows * frame.cols;
    draft = { ...frame, walls: new Uint8Array(count) };
    if (layers.includes("costs")) draft.costs = new Float64Array(count);
    if (layers.includes("thinWalls")) draft.thinWalls = new Uint8Array(count);
    maze = undefined;
    revision++;
  },

  fill({ layer, offset, values }: { layer: Layer; offset: number; values: ArrayLike<number> }): void {
    draft[layer]?.set(values, offset);
  },

  patch(patches: Patch[]): void {
    revision++;
    for (const patch of patches) {
      const before = applyPatch(draft, patch);
      const linksChanged = JSON.stringify(patch.marks?.links) !== JSON.stringify(before.marks?.links);
      // Walls and costs are drawn in strokes, so they are edited in place. The rest is rare enough to rebuild for.
      if (linksChanged || patch.thinWalls.some((sides, at) => sides !== before.thinWalls[at])) {
        maze = undefined;
      }
      patch.cells.forEach((cell, at) => {
        if (patch.walls[at] !== before.walls[at]) maze?.setWall(pointOf(draft, cell), patch.walls[at] === 1);
        if (patch.costs[at] !== before.costs[at]) maze?.setCost(pointOf(draft, cell), patch.costs[at]);
      });
    }
    const { start, ends } = draft.marks;
    maze?.setStart(start < 0 ? null : pointOf(draft, start));
    maze?.setEnd(ends.map((end) => pointOf(draft, end)));
  },
};
