import type { Source } from "../source/source.js";

const GAP = String.raw`(?:\s|(?:\/\/|# ).*\n|\/\*[^*]*\*\/)*`;
/** An opening bracket where a value can stand, and then a row: another bracket with a cell in it, or a string. */
const ROWS = new RegExp(String.raw`(?:^|[=:(\]]|return)[ \t]*[[{(]${GAP}(?:[[{(]\s*[\w"'#.+-]|["'\x60])`, "m");
/** JSON, or rows that were copied without the brackets round them all. */
const BEGINNING =
  /^\s*(\[\s*(\]\s*$|[[\d"'-]|true|false)|\{\s*("|\}\s*$)|(["'])[^"'\r\n,;]*[#.]{2}[^"'\r\n,;]*\4,?[\r\n])/i;

/** Whether a file is JSON, or code that holds an array of rows. */
export function isArray({ head }: Source): boolean {
  return BEGINNING.test(head) || ROWS.test(head);
}
