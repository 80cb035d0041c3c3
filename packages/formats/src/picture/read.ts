import { Maze } from "@gridway/core";
import type { Reader, Reading } from "../format.js";
import { invalidFile } from "../messages.js";
import { findFramedOutline } from "../outline/frame.js";
import type { Picture, ReadOptions } from "../types.js";
import { chooseEnds } from "./ends.js";
import { PICTURE_KINDS } from "./kinds.js";
import { findWalls } from "./walls.js";

/** The reader for one kind of picture. */
export function pictureReader(name: keyof typeof PICTURE_KINDS): Reader {
  const { detect, decode } = PICTURE_KINDS[name];
  return async (source, options) => {
    if (!detect(source)) throw invalidFile(`the file is not a ${name.toUpperCase()} picture`);
    const wantsPixels = name !== "png" || options.threshold !== undefined || options.invert !== undefined;
    const maze = wantsPixels ? undefined : (await import("./saved-maze.js")).savedMaze(source.bytes);
    if (maze) return { maze, notes: ["read the maze that gridway saved in this picture, not its pixels"] };
    return readPicture(await decode(source.bytes), options);
  };
}

function readPicture(picture: Picture, options: ReadOptions): Reading {
  const notes: string[] = [];
  const { bitmap, marks } = findWalls(picture, options, notes);
  const outline = findFramedOutline(bitmap);
  const { start, ends } = chooseEnds(marks, outline?.gaps ?? [], bitmap.cols, notes);
  const fence = outline?.fence().filter((cell) => cell !== start && !ends.includes(cell)) ?? [];
  for (const cell of fence) bitmap.walls[cell] = 1;
  if (fence.length > 0) notes.push("closed the way round through the margin");
  return { maze: Maze.fromData({ ...bitmap, start, ends }), notes, picture };
}
