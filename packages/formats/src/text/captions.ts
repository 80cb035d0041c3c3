import { checkSizeLine, commonest, countsUp, isSizeOf, numbersIn, skippedNotes } from "../sheet/headings.js";
import { isUsual, isUsualMark, NO_ENDS_TITLE, wallKind } from "../sheet/symbols.js";
import type { Lines } from "../source/lines.js";

/* Tells the lines of a grid from the titles, sizes, rulers and remarks above and below it. */

/** Which lines hold the grid: from `first` up to `end`. */
export interface Extent {
  first: number;
  end: number;
  hasNoEnds: boolean;
  notes: string[];
}

interface Line {
  number: number;
  text: string;
  /** The characters that are not spaces. */
  ink: string[];
  width: number;
}

/** What the grid's lines are like. */
interface Body {
  width: number;
  /** The characters that the grid is mostly made of, and those that the caller has named. */
  alphabet: ReadonlySet<string>;
  hasSpaces: boolean;
  hasDigits: boolean;
}

const MOST_CAPTIONS = 100;
/** Longer lines are judged by their beginnings. */
const LONGEST_CAPTION = 600;

function lineAt(lines: Lines, number: number): Line {
  const text = lines.text(number, LONGEST_CAPTION).trim();
  const characters = [...text.replace(/\ufe0f/g, "")];
  const isCut = lines.end(number) - lines.start(number) > LONGEST_CAPTION;
  const ink = characters.filter((character) => character.trim() !== "" && character !== "\ufffd");
  return { number, text, ink, width: isCut ? Infinity : characters.length };
}

/** Whether text has a run of letters that no row of cells would: `Maze` but not `SE`, `XXSXX` or `ooxo`. */
function hasWord(text: string, alphabet: ReadonlySet<string>): boolean {
  return (text.match(/\p{L}{2,}/gu) ?? []).some((run) => {
    const letters = new Set([...run].filter((letter) => !alphabet.has(letter) && !wallKind(letter)));
    return letters.size > 2 || (letters.size === 2 && ![...letters].every(isUsualMark));
  });
}

function describe(sample: Line[], named: ReadonlySet<string>): Body {
  const plain = sample.filter(({ text }) => !hasWord(text, named));
  const sure = plain.filter(({ text }) => !numbersIn(text));
  const likely =
    [sure.length * 2 > plain.length || sure.some(({ ink }) => ink.some(wallKind)) ? sure : plain, sample].find(
      (each) => each.length > 0,
    ) ?? [];
  const width = commonest(likely.map((line) => line.width));
  const ink = likely.filter((line) => line.width * 2 >= width).flatMap((line) => line.ink);
  const counts = new Map<string, number>();
  for (const character of ink) counts.set(character, (counts.get(character) ?? 0) + 1);
  const common = [...counts]
    .filter(([, count]) => count > 2 && count * 10 >= ink.length)
    .map(([character]) => character);
  return {
    width,
    alphabet: new Set([...common, ...named]),
    hasSpaces: likely.filter((line) => line.ink.length < line.width).length * 2 > likely.length,
    hasDigits: common.some((character) => /\d/.test(character)),
  };
}

function isRuler({ text, ink }: Line, body: Body): boolean {
  const enough = body.hasDigits ? 5 : 3;
  const words = text.split(/\s+/);
  return (ink.length >= enough && countsUp(ink)) || (words.length >= enough && countsUp(words));
}

/** Whether a line gives a size or a place. `rowsAfter` is how many lines are left for the grid. */
function isNumberLine(line: Line, body: Body, rowsAfter: number): boolean {
  const numbers = numbersIn(line.text);
  if (!numbers || rowsAfter === 0) return false;
  const cols = body.hasSpaces && body.hasDigits ? (body.width + 1) / 2 : body.width;
  if (numbers.length === 1) {
    // A short row of a matrix, or of costs, is one number too.
    const isSize = (numbers[0] === rowsAfter || numbers[0] === cols) && !line.text.startsWith("0");
    return line.width !== body.width && (isSize || line.width * 2 <= body.width);
  }
  if (isSizeOf(numbers, rowsAfter, cols)) return true;
  if (!body.hasSpaces || !body.hasDigits) return !body.hasSpaces || line.width !== body.width;
  return (
    numbers.length <= 4 && numbers.length !== cols && (numbers.length === 2 || numbers.some((number) => number > 3))
  );
}

function isRemark(line: Line, body: Body): boolean {
  const { text, ink, width } = line;
  const fits = width === body.width;
  const shared = ink.filter((character) => body.alphabet.has(character)).length;
  if (hasWord(text, body.alphabet)) return !(fits && ink.length === width && shared * 2 > width);
  // An underline, a code fence or a date.
  if (ink.every(isUsual)) return false;
  return (shared === 0 && !ink.some(wallKind)) || (!fits && /^\d+([-/.:]\d+){2}/.test(text));
}

function sampleLines(lines: Lines): { head: Line[]; tail: Line[]; count: number } {
  const filled: number[] = [];
  for (let line = 0; line < lines.count; line++) if (!lines.isBlank(line)) filled.push(line);
  const read = (numbers: number[]): Line[] => numbers.map((number) => lineAt(lines, number));
  return {
    head: read(filled.slice(0, 2 * MOST_CAPTIONS)),
    tail: read(filled.slice(-MOST_CAPTIONS)),
    count: filled.length,
  };
}

/** Finds the grid among a file's lines. `named` are the symbols that the caller has given a meaning. */
export function findGrid(lines: Lines, named: ReadonlySet<string>): Extent {
  const { head, tail, count } = sampleLines(lines);
  if (head[0]?.text === NO_ENDS_TITLE)
    return { first: head[0].number + 1, end: lines.count, hasNoEnds: true, notes: [] };
  const body = describe(head, named);
  let below = 0;
  while (below < Math.min(tail.length, count - 1) && isRemark(tail[tail.length - 1 - below], body)) below++;

  const isCaption = (index: number): boolean => {
    const line = head[index];
    return isRemark(line, body) || isRuler(line, body) || isNumberLine(line, body, count - below - index - 1);
  };
  // A rule of wall symbols is part of a title if it comes before one, or is set apart from the grid after one.
  const isBanner = (index: number): boolean => {
    const { ink, number, width } = head[index];
    const next = head[index + 1];
    if (!next || new Set(ink).size > 1) return false;
    if (index > 0 && next.number > number + 1 && head[index + 2]?.number === next.number + 1) return true;
    return width !== body.width && next.width !== body.width && isRemark(next, body);
  };
  let above = 0;
  while (above < Math.min(head.length, MOST_CAPTIONS, count - below) && (isCaption(above) || isBanner(above))) above++;

  const rows = count - above - below;
  if (rows === 0) return { first: 0, end: 0, hasNoEnds: false, notes: [] };
  const [captions, remarks] = [head.slice(0, above), tail.slice(tail.length - below)];
  const first = above > 0 ? head[above].number : 0;
  const end = below > 0 ? lastFilledBefore(lines, remarks[0].number) + 1 : lines.count;
  const sizeLine = captions.find(({ text }) => numbersIn(text)?.length === 2);
  if (sizeLine) {
    const cols = body.hasSpaces && body.hasDigits ? (body.width + 1) / 2 : body.width;
    checkSizeLine(numbersIn(sizeLine.text) ?? [], sizeLine.number + 1, lastFilledBefore(lines, end) + 1 - first, cols);
  }
  const texts = (some: Line[]): string[] => some.map(({ text }) => text);
  const notes = [...skippedNotes(texts(captions), "above"), ...skippedNotes(texts(remarks), "below")];
  return { first, end, hasNoEnds: false, notes };
}

function lastFilledBefore(lines: Lines, end: number): number {
  let line = end - 1;
  while (line > 0 && lines.isBlank(line)) line--;
  return line;
}
