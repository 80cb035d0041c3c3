import type { Maze } from "@gridway/core";
import { lossNotes } from "../losses.js";
import type { WriteResult } from "../types.js";

/** Writes a maze as one character a cell. */
export function writeText(maze: Maze): WriteResult {
  return { bytes: new TextEncoder().encode(`${maze}\n`), notes: lossNotes(maze.toData(), ["thinWalls", "links"]) };
}
