import type { Reading } from "../format.js";
import { readTable } from "../sheet/read-table.js";
import type { Source } from "../source/source.js";
import type { ReadOptions } from "../types.js";
import { SEPARATOR_LINE, separatorOf } from "./detect.js";
import { sheetOfFields } from "./fields.js";

/** Reads a table with commas, semicolons, tabs or bars between its cells. Failing those, spaces part them. */
export function readCsv(source: Source, options: ReadOptions): Reading {
  const { head } = source;
  const separator = separatorOf(head) ?? /[,;\t]/.exec(head)?.[0] ?? " ";
  const sheet = sheetOfFields(source.utf8(), separator);
  if (SEPARATOR_LINE.test(head)) sheet.rows.shift();
  return readTable(sheet, options);
}

/** Reads a table with white space between its cells. */
export function readWords(source: Source, options: ReadOptions): Reading {
  return readTable(sheetOfFields(source.utf8(), " "), options);
}
