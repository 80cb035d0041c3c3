import type { Source } from "../source/source.js";
import type { ReadOptions } from "../types.js";

/** Two posts with a wall between them, in ASCII or in box-drawing characters. */
const WALL = /([+oO.*#:])(-+|=+)\1|[┌-╋╒-╰╶╺][─━═]|[─━═][┌-╋╒-╰╴╸]/;
const UPRIGHT = /[|│┃║]/;

/** Whether a file is a drawing of rooms and thin walls, and its lines haven't been named as solid walls instead. */
export function isDrawing({ head }: Source, { wall = [] }: ReadOptions): boolean {
  if (/[-|+─-╿]/.test([wall].flat().join(""))) return false;
  const lines = head.split(/[\r\n]+/).map((line) => line.trim());
  // The first line of a very wide drawing is all that the head holds.
  if (lines.length === 1) return /^([+o])(-+\1| +\1){8}/.test(head);
  const first = lines.findIndex((line) => WALL.test(line));
  const drawn = lines.filter((line) => WALL.test(line) || UPRIGHT.test(line));
  const rows = lines.filter((line) => !drawn.includes(line) && /^[^\p{L}+]*[#.01]{2}[^\p{L}+]*$/u.test(line));
  const isClosed =
    lines.some((line) => UPRIGHT.test(line)) || lines.filter((line) => /^([+o])[-+o ]*\1$/.test(line)).length > 1;
  return first >= 0 && isClosed && rows.length < 2;
}
