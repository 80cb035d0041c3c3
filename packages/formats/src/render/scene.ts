import { GridwayError, type Maze } from "@gridway/core";
import { corridorWidth } from "../outline/bitmap.js";
import type { Picture, WriteOptions } from "../types.js";
import { lineColourFor } from "./colours.js";
import { endStrokes, markStrokes, routeStrokes } from "./route.js";
import type { Stroke } from "./stroke.js";
import { linkStrokes, wallStrokes } from "./structure.js";
import { type Tints, tintsOf } from "./tints.js";

/** What a picture of a maze shows, from the bottom up. PNG and SVG only differ in how they put it down. */
export interface Scene extends Tints {
  rows: number;
  cols: number;
  /** Pixels to a cell's side. */
  scale: number;
  /** The original, in place of white floor and dark walls. */
  picture: Picture | undefined;
  /** How much the tints hide of what is under them, from 0 to 1. */
  opacity: number;
  strokes: Stroke[];
  /** Cells that strokes leave alone where they can: a drawing's walls, which a shortest path runs right beside. */
  spared: Uint8Array | undefined;
}

const USUAL_PIXELS = 1000;
const LARGEST_SCALE = 48;
/** Thin walls need this many pixels a cell. */
const THIN_WALL_SCALE = 4;
const MOST_PIXELS = 100_000_000;
/** A picture whose corridors are this many pixels wide has room for a line as it is. */
const ROOMY = 6;

/** Lays out a maze and its overlays. */
export function sceneOf(maze: Maze, options: WriteOptions): Scene {
  const data = maze.toData();
  const { rows, cols } = data;
  const { picture, path, marked, smoothed } = options;
  if (picture && (picture.width !== cols || picture.height !== rows || picture.data.length !== rows * cols * 4)) {
    const message = `picture must have one pixel for each cell of the ${rows}×${cols} maze`;
    throw new GridwayError("invalid-option", message, { option: "picture" });
  }

  const side = Math.max(rows, cols);
  const corridor = picture ? corridorWidth(data, { top: 0, left: 0, bottom: rows - 1, right: cols - 1 }) : 1;
  const isRoomy = corridor >= ROOMY;
  const least = data.thinWalls ? Math.min(THIN_WALL_SCALE, Math.floor(Math.sqrt(MOST_PIXELS / (rows * cols)))) : 1;
  const scale = Math.max(least, isRoomy ? 1 : Math.min(Math.floor(USUAL_PIXELS / side), LARGEST_SCALE));
  // However large the maze, its path must show when the whole of it is on a screen.
  const width = isRoomy ? Math.max(3, side / 300, Math.min(corridor * 0.6, side / 100)) : Math.max(0.3, side / 600);
  const pen = { cols, width, colour: lineColourFor(picture), edged: !isRoomy && side <= USUAL_PIXELS / 4 };

  const waypoints = smoothed?.map((point) => maze.at(point)).map(({ row, col }) => row * cols + col);
  // A query may have other ends than the maze has, and the picture is of the query.
  const route = path?.cells.length ? path.cells : undefined;
  const ends = route ? [route[route.length - 1]] : [];
  const otherEnds = !route || data.ends?.includes(ends[0]) ? data.ends : undefined;
  return {
    ...tintsOf(data, options),
    rows,
    cols,
    scale,
    picture,
    opacity: picture ? 0.65 : 1,
    strokes: [
      ...(picture && !data.thinWalls ? [] : wallStrokes(data, scale)),
      ...linkStrokes(data, pen),
      ...routeStrokes(route, waypoints, pen),
      ...markStrokes(marked, pen),
      ...(picture && !route ? [] : endStrokes(route ? route[0] : data.start, otherEnds ?? ends, pen)),
    ],
    spared: isRoomy ? data.walls : undefined,
  };
}
