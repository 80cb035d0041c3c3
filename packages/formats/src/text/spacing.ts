import { countsUp } from "../sheet/headings.js";
import { BLANK, type Row, type Sheet } from "../sheet/sheet.js";

/** Cuts away numbers such as `12 ` or `3: ` that count the rows at their left. It says whether there were any. */
export function dropRowNumbers(sheet: Sheet): boolean {
  const rows = sheet.rows.filter((row) => !sheet.isBlank(row));
  const labelOf = (row: Row): RegExpExecArray | null => {
    const beginning = Array.from({ length: 20 }, (_, col) => sheet.symbolAt(row, col) || " ").join("");
    return /^ *(\d+)( ?[:|] ?| )/.exec(beginning);
  };
  if (rows.length < 3 || !countsUp(rows.slice(0, 3).map((row) => labelOf(row)?.[1] ?? ""))) return false;
  const labels = rows.map(labelOf);
  if (!countsUp(labels.map((label) => label?.[1] ?? ""))) return false;
  // In a small matrix, a first column of 0, 1, 2 and 3 is floor, wall, start and end.
  if (rows.length < 5 && !sheet.symbols.some((symbol) => /[#Ss]/.test(symbol))) return false;
  const widths = labels.map((label) => label?.[0].length ?? 0);
  const widest = widths[widths.length - 1];
  const isAligned = rows.every(
    (row, index) => sheet.symbolAt(row, Math.max(widths[index], widest) - 1) === "" || widths[index] === widest,
  );
  rows.forEach((row, index) => {
    row.start = Math.min(row.end, row.start + (isAligned ? widest : widths[index]));
  });
  sheet.skippedColumns += widest;
  return true;
}

/** Whether every second column is blank, and is so to part the cells and not because it is floor. */
function isSpaced(sheet: Sheet, rows: Row[], left: number): boolean {
  const { cells } = sheet;
  let blanks = 0;
  let solidRows = 0;
  for (const row of rows) {
    const end = row.start + sheet.inked(row).to;
    const before = blanks;
    for (let at = row.start + left; at < end; at += 2) {
      if (at + 1 < end && cells[at + 1] !== BLANK) return false;
      if (cells[at] === BLANK) blanks++;
    }
    if (blanks - before <= 1 && end - row.start - left >= 7) solidRows++;
  }
  return blanks === 0 || solidRows > 0 || sheet.symbols.some((symbol) => /^[._0]$/.test(symbol));
}

/** Takes out the spaces between cells, as in `# . . #`. The note says if there were any. */
export function closeUp(sheet: Sheet): string[] {
  const rows = sheet.rows.filter((row) => !sheet.isBlank(row));
  const left = rows.reduce((least, row) => Math.min(least, sheet.inked(row).from), Infinity);
  if (!rows.some((row) => sheet.inked(row).to > left + 2) || !isSpaced(sheet, rows, left)) return [];
  sheet.cropColumns(left % 2);
  const { cells } = sheet;
  for (const row of sheet.rows) {
    let kept = row.start;
    for (let at = row.start; at < row.end; at += 2) cells[kept++] = cells[at];
    row.end = kept;
  }
  sheet.columnsPerCell = 2;
  return ["the spaces between cells are not floor"];
}
