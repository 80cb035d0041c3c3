import { Maze } from "@gridway/core";
import type { Reading } from "../format.js";
import type { Source } from "../source/source.js";

/** Reads a maze of one character a cell. */
export function readText(source: Source): Reading {
  const rows = source
    .text()
    .split(/\r\n?|\n/)
    .filter((row) => row !== "");
  const costs = Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9].map((cost) => [cost, cost]));
  return { maze: new Maze(rows, { costs }), notes: [] };
}
