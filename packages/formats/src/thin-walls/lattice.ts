import type { GridwayError } from "@gridway/core";
import { ambiguous, invalidFile, quote } from "../messages.js";
import type { Row, Sheet } from "../sheet/sheet.js";
import { DOWN, LEFT, RIGHT, UP } from "./sides.js";

/**
 * Where the posts of a drawing stand. Rooms lie between them.
 *
 *     left    left + across
 *     v       v
 *     +-------+    lines[0]
 *     |       |
 *     +-------+    lines[down]
 */
export interface Lattice {
  /** The drawing's lines, from its top wall to its bottom wall. */
  lines: Row[];
  left: number;
  across: number;
  down: number;
  rows: number;
  cols: number;
  /** The sides that a symbol of this drawing reaches out to. */
  armsOf(symbol: string): number;
}

const ACROSS = LEFT | RIGHT;
const UPRIGHT = UP | DOWN;
const STROKES: readonly (readonly [string, number])[] = [
  ["-=_─━═╌┄–—", ACROSS],
  ["|│┃║╎┆¦", UPRIGHT],
  ["┌┍┎┏╒╓╔╭", DOWN | RIGHT],
  ["┐┑┒┓╕╖╗╮", DOWN | LEFT],
  ["└┕┖┗╘╙╚╰", UP | RIGHT],
  ["┘┙┚┛╛╜╝╯", UP | LEFT],
  ["├┝┞┟┠┡┢┣╞╟╠", UPRIGHT | RIGHT],
  ["┤┥┦┧┨┩┪┫╡╢╣", UPRIGHT | LEFT],
  ["┬┭┮┯┰┱┲┳╤╥╦", ACROSS | DOWN],
  ["┴┵┶┷┸┹┺┻╧╨╩", ACROSS | UP],
  ["+┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬", ACROSS | UPRIGHT],
  ["╴╸", LEFT],
  ["╵╹", UP],
  ["╶╺", RIGHT],
  ["╷╻", DOWN],
];

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

function notRooms(why: string): GridwayError {
  const advice = 'if its lines are solid walls, one character a cell, name them with --wall, as in --wall "+-|"';
  return ambiguous("wall", `${why}, so the drawing is not one of equal rooms; ${advice}`);
}

/** The symbol, such as `o`, that stands for a post where `+` would. */
function otherPost(sheet: Sheet): string | undefined {
  for (const row of sheet.rows) {
    const { from, to } = sheet.inked(row);
    const text = Array.from({ length: Math.min(to - from, 200) }, (_, col) => sheet.symbolAt(row, from + col) || " ");
    const post = /^([+oO.*#:])(?:[-=]+| +\1[-= ]*)\1|^([+oO.*#:]).*[-=]\2/.exec(text.join(""));
    if (post) return post[1] ?? post[2];
  }
  return undefined;
}

/** Finds the rooms of a drawing from where its strokes fall. */
export function findLattice(sheet: Sheet): Lattice {
  const { cells, symbols } = sheet;
  const strokes = new Map(
    STROKES.flatMap(([characters, arms]) => [...characters].map((each) => [each, arms] as const)),
  );
  const post = otherPost(sheet);
  const postIndex = post === undefined ? -1 : symbols.indexOf(post);
  const arms = Uint8Array.from(symbols, (symbol) => strokes.get(symbol) ?? 0);
  const isPost = (index: number): boolean =>
    index === postIndex || (arms[index] !== 0 && arms[index] !== ACROSS && arms[index] !== UPRIGHT);

  /** The first and last post of a line that is mostly posts and strokes. */
  const postsOf = ({ start, end }: Row): [number, number] | undefined => {
    let [first, last, drawn, written] = [-1, -1, 0, 0];
    for (let at = start; at < end; at++) {
      if (isPost(cells[at])) [first, last] = [first < 0 ? at - start : first, at - start];
      if (isPost(cells[at]) || arms[cells[at]]) drawn++;
      else if (cells[at] !== 0) written++;
    }
    return last > first && drawn > written ? [first, last] : undefined;
  };
  const filled = sheet.rows.filter((row) => !sheet.isBlank(row));
  const isDoubleSpaced =
    filled.every((row, index) => row.line === filled[0].line + 2 * index) && sheet.symbols.includes("|");
  const all = isDoubleSpaced ? filled : sheet.rows;
  const [top, bottom] = [all.findIndex(postsOf), all.findLastIndex(postsOf)];
  if (top < 0) throw invalidFile('a drawing needs walls such as "+--+" or "┌──┐", and there are none');
  const next = all[bottom + 1];
  if (top === bottom || (next && cells.subarray(next.start, next.end).some((index) => arms[index] === UPRIGHT))) {
    throw invalidFile(`the drawing has no bottom wall after line ${(next ?? all[bottom]).line}; it may be cut short`);
  }
  const spanned = all.slice(top, bottom + 1);
  const [topPosts = [0, 0], bottomPosts = topPosts] = [postsOf(all[top]), postsOf(all[bottom])];
  const [left, right] = [Math.min(topPosts[0], bottomPosts[0]), Math.max(topPosts[1], bottomPosts[1])];
  // With a wall down either side, no line of the drawing is blank.
  const inked = spanned.filter((row) => !sheet.isBlank(row));
  const lines =
    inked.length % 2 === 1 &&
    inked.every((row, index) => index % 2 === 1 || arms[cells[row.start + left]] || isPost(cells[row.start + left])) &&
    inked.length > 2 &&
    !postsOf(inked[1]) &&
    pitchDown(inked) === 2
      ? inked
      : spanned;

  function pitchDown(rows: Row[]): number {
    const isLevel = (index: number): boolean =>
      (arms[index] & ACROSS) !== 0 || (arms[index] !== UPRIGHT && arms[index] !== 0);
    const hasLevel = ({ start, end }: Row): boolean =>
      cells[start + left] === postIndex || cells.subarray(start + left, Math.min(end, start + right + 1)).some(isLevel);
    return rows.reduce((pitch, row, index) => (hasLevel(row) ? gcd(pitch, index) : pitch), 0);
  }

  const down = pitchDown(lines);
  let across = right - left;
  for (const [index, { start, end, line }] of lines.entries()) {
    for (let at = start + left; at < Math.min(end, start + right + 2); at++) {
      const stands =
        index % down === 0 ? isPost(cells[at]) || arms[cells[at]] === UPRIGHT : arms[cells[at]] === UPRIGHT;
      if (!stands || (at - start - left) % across === 0) continue;
      across = gcd(across, at - start - left);
      if (across === 1)
        throw notRooms(`line ${line}, column ${at - start + 1}: ${quote(symbols[cells[at]])} is out of line`);
    }
  }
  if (across === 1) throw notRooms("the posts have no room between them");
  const armsOf = (symbol: string): number => strokes.get(symbol) ?? 0;
  return { lines, left, across, down, rows: (lines.length - 1) / down, cols: (right - left) / across, armsOf };
}
