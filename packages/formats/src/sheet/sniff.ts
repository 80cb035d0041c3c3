/* What tells a table from other text, by the first lines of a file. */

/** A number, a word or one character. A long run of 0, 1 or X is a whole row of text. */
export const FIELD = /^(?![01]{4,}$|0\d|.*x{2})([+-]?[\d.,]*\d(e[+-]?\d+)?|\d+\.|\p{L}[\p{L}\d]*|.\ufe0f?|)$/iu;
/** A word, as in a title. */
export const PROSE = /(?!x)\p{L}(?!x)\p{L}(?!x)\p{L}/iu;

/** The lines that are not blank. */
export function linesOf(head: string): string[] {
  return head.split(/[\r\n]+/).filter((line) => line.trim() !== "");
}
