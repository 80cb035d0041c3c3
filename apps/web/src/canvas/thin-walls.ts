import { sideOffsets } from "../model/draft.js";
import { eachCellInView, type Frame, snap } from "./frame.js";

const MOST_CELLS = 30_000;

/** Whether there is room, and time, to draw thin walls as lines. Otherwise they darken their cells. */
export function canDrawThinWalls({ maze, view: { scale, visible } }: Frame): boolean {
  const count = (visible.bottom - visible.top) * (visible.right - visible.left);
  return maze.thinWalls !== undefined && scale * devicePixelRatio >= 3 && count <= MOST_CELLS;
}

/** Walls between cells. One that can be passed in one direction is broken, and lies inside the cell that it shuts in. */
export function drawThinWalls(frame: Frame): void {
  const { pen, maze, view, colours } = frame;
  const { thinWalls } = maze;
  if (!thinWalls || !canDrawThinWalls(frame)) return;
  const half = Math.max(0.5, snap(view.scale * 0.06));
  const offsets = sideOffsets(maze);
  pen.fillStyle = colours.wall;
  eachCellInView(frame, (cell, left, top, width, height) => {
    for (let side = 0; side < 4; side++) {
      if (!((thinWalls[cell] >> side) & 1)) continue;
      const isOneWay = !((thinWalls[cell + offsets[side]] >> (side ^ 2)) & 1);
      // The cell on the other side draws it.
      if (!isOneWay && side >= 2) continue;
      const inset = isOneWay ? (side < 2 ? half : -half) : 0;
      const length = side % 2 ? height : width;
      const pieces = isOneWay ? [0, 0.4, 0.8].map((at) => [at * length, length / 5]) : [[-half, length + 2 * half]];
      for (const [from, span] of pieces) {
        if (side % 2) pen.fillRect(left + (side === 3 ? width : 0) - half + inset, top + from, 2 * half, span);
        else pen.fillRect(left + from, top + (side === 2 ? height : 0) - half + inset, span, 2 * half);
      }
    }
  });
}
