import type { MazeData } from "@gridway/core";
import { COLOURS } from "./colours.js";
import { arrowhead, centreOf, type Pen, type Stroke } from "./stroke.js";

const [UP, LEFT, DOWN, RIGHT] = [1, 2, 4, 8];

/** The maze's edge and its thin walls. A one-way wall has an arrowhead that points the way through. */
export function wallStrokes(data: MazeData, scale: number): Stroke[] {
  const { rows, cols, thinWalls } = data;
  const frame = (inset: number): number[][] => {
    const [right, bottom] = [cols - inset, rows - inset];
    return [[inset, inset, right, inset, right, bottom, inset, bottom, inset, inset]];
  };
  if (!thinWalls) {
    const isWalled = edgeIsMostlyWall(data);
    return [{ lines: isWalled ? [] : frame(0.5 / scale), colour: COLOURS.frame, width: 1 / scale, square: true }];
  }
  const width = Math.max(1, Math.round(scale / 9)) / scale;
  return [
    { lines: frame(width / 2), colour: COLOURS.wall, width, square: true },
    { lines: wallRuns(data, thinWalls), colour: COLOURS.wall, width, square: true },
    { lines: oneWaySigns(data, thinWalls), colour: COLOURS.wall, width: width * 0.6 },
  ];
}

function edgeIsMostlyWall({ rows, cols, walls }: MazeData): boolean {
  let count = 0;
  for (let col = 0; col < cols; col++) count += walls[col] + walls[(rows - 1) * cols + col];
  for (let row = 0; row < rows; row++) count += walls[row * cols] + walls[row * cols + cols - 1];
  return count > 0.7 * 2 * (rows + cols);
}

/** The walls that stop both ways, with those in line joined. */
function* wallRuns({ rows, cols }: MazeData, thinWalls: Uint8Array): Generator<number[]> {
  for (let y = 1; y < rows; y++) {
    const isWall = (x: number): number => thinWalls[y * cols + x] & UP && thinWalls[(y - 1) * cols + x] & DOWN;
    for (const [from, to] of runsOf(cols, isWall)) yield [from, y, to, y];
  }
  for (let x = 1; x < cols; x++) {
    const isWall = (y: number): number => thinWalls[y * cols + x] & LEFT && thinWalls[y * cols + x - 1] & RIGHT;
    for (const [from, to] of runsOf(rows, isWall)) yield [x, from, x, to];
  }
}

function* runsOf(length: number, isSet: (place: number) => number): Generator<[from: number, to: number]> {
  for (let place = 0; place < length; place++) {
    const from = place;
    while (place < length && isSet(place)) place++;
    if (place > from) yield [from, place];
  }
}

function* oneWaySigns({ cols }: MazeData, thinWalls: Uint8Array): Generator<number[]> {
  const sides = [
    { side: UP, facing: DOWN, across: 0, down: -1 },
    { side: LEFT, facing: RIGHT, across: -1, down: 0 },
    { side: DOWN, facing: UP, across: 0, down: 1 },
    { side: RIGHT, facing: LEFT, across: 1, down: 0 },
  ];
  for (let cell = 0; cell < thinWalls.length; cell++) {
    if (!thinWalls[cell]) continue;
    for (const { side, facing, across, down } of sides) {
      if (!(thinWalls[cell] & side) || thinWalls[cell + down * cols + across] & facing) continue;
      const [centreX, centreY] = centreOf(cell, cols);
      const [x, y] = [centreX + across / 2, centreY + down / 2];
      const [tipX, tipY] = [x - across / 4, y - down / 4];
      yield [x - down / 2, y - across / 2, x - down / 4, y - across / 4, tipX, tipY];
      yield [x + down / 2, y + across / 2, x + down / 4, y + across / 4, tipX, tipY];
    }
  }
}

/** Each link as a dashed line between two dots, with an arrowhead if it goes only one way. */
export function linkStrokes({ cols, links = [] }: MazeData, { width }: Pen): Stroke[] {
  const pairs = new Set(links.map(({ from, to }) => `${from} ${to}`));
  const lines: number[][] = [];
  const heads: number[][] = [];
  for (const { from, to } of links) {
    const isTwoWay = pairs.has(`${to} ${from}`);
    if (isTwoWay && from > to) continue;
    const [fromX, fromY, x, y] = [...centreOf(from, cols), ...centreOf(to, cols)];
    lines.push([fromX, fromY, x, y]);
    if (!isTwoWay) heads.push(arrowhead((fromX + x) / 2, (fromY + y) / 2, x - fromX, y - fromY, width * 0.8));
  }
  return [
    { lines, colour: COLOURS.link, width: width * 0.25, dash: width * 0.6 },
    { lines: heads, colour: COLOURS.link, width: width * 0.3 },
    { lines: lines.flatMap((line) => [line.slice(0, 2), line.slice(2)]), colour: COLOURS.link, width: width * 1.9 },
  ];
}
