import { isWordTable } from "../csv/detect.js";
import { readWords } from "../csv/read.js";
import { isDrawing } from "../drawing/detect.js";
import { readDrawing } from "../drawing/read.js";
import type { Reading } from "../format.js";
import { invalidFile } from "../messages.js";
import { sheetOfCharacters } from "../sheet/characters.js";
import { trimMargins } from "../sheet/margins.js";
import { allNamed, namedSymbols } from "../sheet/named.js";
import { readSheet } from "../sheet/to-maze.js";
import { Lines } from "../source/lines.js";
import type { Source } from "../source/source.js";
import type { ReadOptions } from "../types.js";
import { findGrid } from "./captions.js";
import { closeUp, dropRowNumbers } from "./spacing.js";

const TAB = 9;

/** Refuses a tab within a row, as nothing says how many cells it stands for. */
function checkTabs(lines: Lines, first: number, end: number): void {
  if (!lines.bytes.includes(TAB)) return;
  for (let line = first; line < end; line++) {
    if (!/\S *\t\s*\S/.test(lines.text(line))) continue;
    throw invalidFile(`line ${line + 1} has a tab, which could be any number of cells; replace it with spaces`);
  }
}

/** Reads a maze of one character a cell, a table with spaces in between, or the drawing that `writeText` makes. */
export function readText(source: Source, options: ReadOptions): Reading {
  if (isDrawing(source, options)) return readDrawing(source, options);
  if (isWordTable(source.head)) return readWords(source, options);
  const lines = new Lines(source.utf8());
  const { first, end, hasNoEnds, notes } = findGrid(lines, allNamed(namedSymbols(options, source.head)));
  checkTabs(lines, first, end);
  const sheet = sheetOfCharacters(lines, first, end);
  if (dropRowNumbers(sheet)) notes.push("skipped the row numbers");
  notes.push(...closeUp(sheet));
  const margins = trimMargins(sheet, namedSymbols(options, sheet.symbols));
  const { blankIsFloor } = margins;
  if (!blankIsFloor) for (const row of sheet.rows) row.end = row.start + sheet.inked(row).to;
  return readSheet(sheet, options, { notes: [...notes, ...margins.notes], blankIsFloor, hasNoEnds });
}
