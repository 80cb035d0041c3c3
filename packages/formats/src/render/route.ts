import { COLOURS } from "./colours.js";
import { centreOf, type Pen, type Stroke } from "./stroke.js";

type Cells = ArrayLike<number>;

/** The path, dashed where it takes a link, and the smoothed line over it. */
export function routeStrokes(path: Cells = [], smoothed: Cells = [], { cols, width, colour, edged }: Pen): Stroke[] {
  const { walks, jumps } = legsOf(path, cols);
  const straight = smoothed.length > 0 ? [Array.from(smoothed, (cell) => centreOf(cell, cols)).flat()] : [];
  return [
    { lines: edged ? walks : [], colour: COLOURS.floor, width: width * 1.4 },
    { lines: jumps, colour, width: width * 0.6, dash: width * 1.2 },
    { lines: walks, colour, width },
    { lines: straight, colour: COLOURS.smoothed, width: width * 0.6 },
  ];
}

/** Splits a path into stretches of touching cells, each as its ends and turns, and the links between them. */
function legsOf(path: Cells, cols: number): { walks: number[][]; jumps: number[][] } {
  if (path.length === 0) return { walks: [], jumps: [] };
  let walk: number[] = centreOf(path[0], cols);
  const walks = [walk];
  const jumps: number[][] = [];
  let heading: number | undefined;
  for (let index = 1; index < path.length; index++) {
    const [x, y] = centreOf(path[index], cols);
    const [lastX, lastY] = walk.slice(-2);
    if (Math.abs(x - lastX) > 1 || Math.abs(y - lastY) > 1) {
      jumps.push([lastX, lastY, x, y]);
      walk = [x, y];
      walks.push(walk);
      heading = undefined;
      continue;
    }
    const step = 3 * (y - lastY) + x - lastX;
    if (step === heading) walk.length -= 2;
    walk.push(x, y);
    heading = step;
  }
  return { walks, jumps };
}

function* dots(cells: Cells, cols: number): Generator<number[]> {
  for (let index = 0; index < cells.length; index++) yield centreOf(cells[index], cols);
}

/** An amber dot on each marked cell. */
export function markStrokes(marked: Cells = [], { cols, width, edged }: Pen): Stroke[] {
  return [
    { lines: dots(edged ? marked : [], cols), colour: COLOURS.wall, width: width * 1.8 },
    { lines: dots(marked, cols), colour: COLOURS.marked, width: width * 1.5 },
  ];
}

/** A green disc for the start and a red square for each end, so that they differ without colour too. */
export function endStrokes(start: number | undefined, ends: Cells, { cols, width }: Pen): Stroke[] {
  const size = width * (width > 0.3 && width < 3 ? 4 : 2.5);
  const starts = start === undefined ? [] : [start];
  return [
    { lines: dots(ends, cols), colour: COLOURS.floor, width: size, square: true },
    { lines: dots(ends, cols), colour: COLOURS.end, width: size * 0.85, square: true },
    { lines: dots(starts, cols), colour: COLOURS.floor, width: size * 1.15 },
    { lines: dots(starts, cols), colour: COLOURS.start, width: size },
  ];
}
