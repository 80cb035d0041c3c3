import { invalidFile } from "../messages.js";
import { checkSizeLine, commonest, countsUp, isSizeOf, numbersIn, skippedNotes } from "./headings.js";
import type { Row, Sheet } from "./sheet.js";
import { charactersOf, isNumber, isUsual, NO_ENDS_TITLE } from "./symbols.js";

/* Titles, size lines, header rows and index columns round a table. */

const MOST_HEADINGS = 100;
/** `0, 1, 2, 3` could be floor, wall, start and end, but a longer run is a row of labels. */
const SURE_RUN = 5;

interface Table {
  sheet: Sheet;
  /** Whether a symbol could be a cell of the maze, as words and phrases can't unless they recur. */
  isCell(symbol: string): boolean;
  count(symbol: string): number;
}

function filledIn(sheet: Sheet, row: Row): string[] {
  return Array.from(sheet.cells.subarray(row.start, row.end), (index) => sheet.symbols[index]).filter(Boolean);
}

/** Whether a run such as `0, 1, 2` labels the grid, and is not a line of it. */
function areLabels(labels: string[], { count }: Table): boolean {
  if (!countsUp(labels)) return false;
  if (labels.length >= SURE_RUN || (labels.length > 2 && !isNumber(labels[0]))) return true;
  return labels.includes("2") && (count("2") > 1 || count("S") + count("s") > 0);
}

function isProse(row: Row, table: Table): boolean {
  const filled = filledIn(table.sheet, row);
  const words = filled.filter((symbol) => !table.isCell(symbol));
  // One word in a full row is a slip to be reported, or the row's label.
  return (
    words.length > 0 &&
    (words.length * 2 > filled.length || (filled.length < 4 && filled.every((symbol) => !/^[01#.]$/.test(symbol))))
  );
}

function isSizeLine(rows: Row[], table: Table): boolean {
  const { sheet, count } = table;
  const filled = filledIn(sheet, rows[0]);
  const numbers = numbersIn(filled.join(" "));
  if (!numbers || rows.length < 3) return false;
  const sample = rows.slice(1, MOST_HEADINGS);
  const cols = commonest(sample.map((row) => sheet.inked(row).to - sheet.inked(row).from));
  if (numbers.length === 2 && isSizeOf(numbers, rows.length - 1, cols)) return cols !== 2 || count("0") > 0;
  // Where blanks are floor, a row with few numbers in it is nothing odd.
  const isFull = commonest(sample.map((row) => filledIn(sheet, row).length)) === cols;
  return isFull && filled.length < cols && numbers.some((number) => number > 1 && (number > 3 || filled.length === 2));
}

/** Whether the first column numbers or names the rows. Below a header row it takes less to be sure. */
function hasIndexColumn(rows: Row[], underHeader: boolean, table: Table): boolean {
  const { sheet } = table;
  const col = sheet.inked(rows[0]).from;
  if (!countsUp(rows.slice(0, 2).map((row) => sheet.symbolAt(row, col))) && table.isCell(sheet.symbolAt(rows[0], col)))
    return false;
  const labels = rows.map((row) => sheet.symbolAt(row, col));
  return labels.every((label) => !table.isCell(label)) || (underHeader ? countsUp(labels) : areLabels(labels, table));
}

/** Cuts away the rows and columns that describe a table and are no part of its maze. */
export function dropLabels(sheet: Sheet, named: ReadonlySet<string>): { notes: string[]; hasNoEnds: boolean } {
  const counts = sheet.census();
  const count = (symbol: string): number => counts[sheet.indexOf(symbol)] ?? 0;
  const isCell = (symbol: string): boolean =>
    isUsual(symbol) ||
    isNumber(symbol) ||
    named.has(symbol) ||
    count(symbol) > 2 ||
    (symbol.length < 20 && charactersOf(symbol).length === 1);
  const table = { sheet, isCell, count };
  const rows = sheet.rows.filter((row) => !sheet.isBlank(row));
  const above: Row[] = [];
  const below: Row[] = [];
  let sizeLine: Row | undefined;
  let hasHeader = false;
  const hasNoEnds = rows.length > 0 && sheet.symbolAt(rows[0], 0) === NO_ENDS_TITLE;
  while (rows.length > 1 && above.length < MOST_HEADINGS) {
    const filled = filledIn(sheet, rows[0]);
    const hasCorner = sheet.inked(rows[0]).from > sheet.inked(rows[1]).from || !isCell(filled[0]);
    const labels = isCell(filled[0]) ? filled : filled.slice(1);
    const numbersRows = hasCorner && hasIndexColumn(rows.slice(1), true, table);
    if (areLabels(labels, table) || (numbersRows && countsUp(labels))) hasHeader = true;
    else if (isProse(rows[0], table)) hasHeader = filled.length > 1;
    else if (isSizeLine(rows, table) || (sizeLine && isPlaceLine(rows, sheet))) sizeLine ??= rows[0];
    else break;
    above.push(...rows.splice(0, 1));
  }
  while (rows.length > 1 && below.length < MOST_HEADINGS && isProse(rows[rows.length - 1], table))
    below.unshift(...rows.splice(-1));
  if (rows.length === 0) throw invalidFile("there is no grid in the file");

  const spell = (row: Row): string => filledIn(sheet, row).slice(0, 20).join(" ");
  const notes = [
    ...skippedNotes(above.slice(Number(hasNoEnds)).map(spell), "above"),
    ...skippedNotes(below.map(spell), "below"),
  ];
  // Blank rows beside a title only set it apart.
  const firstLine = above.length > 0 ? rows[0].line : 0;
  const lastLine = below.length > 0 ? rows[rows.length - 1].line : Infinity;
  const size = sizeLine && numbersIn(spell(sizeLine));
  sheet.rows = sheet.rows.filter(({ line }) => line >= firstLine && line <= lastLine);
  if (sizeLine && size) checkSizeLine(size, sizeLine.line, sheet.rows.length, sheet.inked(rows[0]).to);
  if (rows.length > 1 && hasIndexColumn(rows, hasHeader && rows.length > 2, table)) {
    sheet.cropColumns(sheet.inked(rows[0]).from + 1);
    notes.push("skipped the first column, which labels the rows");
  }
  return { notes, hasNoEnds };
}

/** Whether a row after a size line gives a place, being two numbers where the grid is wider. */
function isPlaceLine(rows: Row[], sheet: Sheet): boolean {
  const filled = filledIn(sheet, rows[0]);
  return filled.length === 2 && filled.every(isNumber) && filledIn(sheet, rows[rows.length - 1]).length > 2;
}
