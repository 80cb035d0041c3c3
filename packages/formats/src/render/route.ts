import { COLOURS } from "./colours.js";
import { centreOf, type Pen, type Stroke } from "./stroke.js";

type Cells = ArrayLike<number>;

/** The path, dashed where it takes a link, and the smoothed line over it. */
export function routeStrokes(path: Cells = [], smoothed: Cells = [], pen: Pen): Stroke[] {
  const { cols, width, colour, edged } = pen;
  const { walks, jumps } = legsOf(path, pen);
  const straight = smoothed.length > 0 ? [Array.from(smoothed, (cell) => centreOf(cell, cols)).flat()] : [];
  return [
    { lines: edged ? walks : [], colour: COLOURS.floor, width: width * 1.4 },
    { lines: jumps, colour, width: width * 0.6, dash: width * 1.2 },
    { lines: walks, colour, width },
    { lines: straight, colour: COLOURS.floor, width },
    { lines: straight, colour: COLOURS.smoothed, width: width * 0.6 },
  ];
}

/** Splits a path into stretches of touching cells, each as its ends and turns, and the links between them. */
function legsOf(path: Cells, { cols, place = (cell) => cell }: Pen): { walks: number[][]; jumps: number[][] } {
  if (path.length === 0) return { walks: [], jumps: [] };
  let walk: number[] = centreOf(place(path[0]), cols);
  const walks = [walk];
  const jumps: number[][] = [];
  for (let index = 1; index < path.length; index++) {
    const point = centreOf(place(path[index]), cols);
    if (touch(path[index - 1], path[index], cols)) {
      extend(walk, ...point);
      continue;
    }
    jumps.push([...walk.slice(-2), ...point]);
    walk = point;
    walks.push(walk);
  }
  return { walks, jumps };
}

function touch(cell: number, other: number, cols: number): boolean {
  const [x, y] = centreOf(other, cols);
  const [fromX, fromY] = centreOf(cell, cols);
  return Math.abs(x - fromX) <= 1 && Math.abs(y - fromY) <= 1;
}

/** Adds a point to a line, in place of the last one if it goes straight on. */
function extend(line: number[], x: number, y: number): void {
  if (line.length >= 4) {
    const [beforeX, beforeY, lastX, lastY] = line.slice(-4);
    const isInLine = (lastX - beforeX) * (y - lastY) === (lastY - beforeY) * (x - lastX);
    if (isInLine && (lastX - beforeX) * (x - lastX) + (lastY - beforeY) * (y - lastY) >= 0) line.length -= 2;
  }
  line.push(x, y);
}

function* dots(cells: Cells, cols: number): Generator<number[]> {
  for (let index = 0; index < cells.length; index++) yield centreOf(cells[index], cols);
}

/** An amber dot on each marked cell. */
export function markStrokes(marked: Cells = [], { cols, width, edged }: Pen): Stroke[] {
  return [
    { lines: dots(edged ? marked : [], cols), colour: COLOURS.wall, width: width * 1.7 },
    { lines: dots(marked, cols), colour: COLOURS.marked, width: width * 1.4 },
  ];
}

/** A green disc for the start and a red square for each end, so that they differ without colour too. */
export function endStrokes({ start, ends }: { start?: number; ends: Cells }, { cols, endSize: size }: Pen): Stroke[] {
  const starts = start === undefined ? [] : [start];
  return [
    { lines: dots(ends, cols), colour: COLOURS.floor, width: size, square: true },
    { lines: dots(ends, cols), colour: COLOURS.end, width: size * 0.85, square: true },
    { lines: dots(starts, cols), colour: COLOURS.floor, width: size * 1.15 },
    { lines: dots(starts, cols), colour: COLOURS.start, width: size },
  ];
}
