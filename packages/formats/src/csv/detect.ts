import type { Source } from "../source/source.js";

const SEPARATORS = ["\t", ";", ",", "|"];
/** Excel's way to name the separator, on the first line. */
export const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*[\r\n]/i;
/** A number, a word or one character. A long run of 0, 1 or X is a whole row of text. */
const FIELD = /^(?![01]{4,}$|0\d|.*x{2})([+-]?[\d.,]*\d(e[+-]?\d+)?|\d+\.|\p{L}[\p{L}\d]*|.\ufe0f?|)$/iu;
const PROSE = /(?!x)\p{L}(?!x)\p{L}(?!x)\p{L}/iu;

function linesOf(head: string): string[] {
  return head.split(/[\r\n]+/).filter((line) => line.trim() !== "");
}

/** How many more characters lie in lines that `separator` parts into cells than in lines that look like plain rows. */
function fitOf(lines: string[], separator: string): number {
  let fit = 0;
  for (const line of lines) {
    const fields = line
      .replace(/=?"[^"]*"|'[^',;]*'/g, "q")
      .split(separator)
      .map((field) => field.trim());
    const filled = fields.filter((field) => field !== "").length;
    const isIndented = separator === "\t" && filled === 1 && fields[0] === "";
    if (fields.length > 1 && fields.every((field) => FIELD.test(field))) fit += isIndented ? 0 : fields.length;
    else if (!PROSE.test(line) && !/^[-|:\s]*$/.test(line)) fit -= line.length / 2;
  }
  return fit;
}

/** The character that parts the cells of a table, or nothing if the text is not one. */
export function separatorOf(head: string): string | undefined {
  const declared = SEPARATOR_LINE.exec(head);
  if (declared) return declared[1];
  const lines = linesOf(head);
  const fits = SEPARATORS.map((separator) => (head.includes(separator) ? fitOf(lines, separator) : 0));
  const best = Math.max(...fits);
  return best > 0 ? SEPARATORS[fits.indexOf(best)] : undefined;
}

/** Whether a file is a table with commas, semicolons, tabs or bars between its cells. */
export function isTable({ head }: Source): boolean {
  return separatorOf(head) !== undefined;
}

/** Whether text is a table with spaces between its cells, in which a cell is not always one character and one space. */
export function isWordTable(head: string): boolean {
  const rows = linesOf(head).map((line) => line.trim().split(/\s+/));
  const isCell = (word: string): boolean =>
    /^(true|false)$/i.test(word) || (FIELD.test(word) && !/\p{L}{2}|^(\d)\1\1/u.test(word));
  const tabular = rows.filter((words) => words.length > 1 && words.every(isCell));
  const width = tabular[tabular.length >> 1]?.length;
  const regular = tabular.filter((words) => words.length === width);
  const others = rows.filter((words) => !tabular.includes(words) && !PROSE.test(words.join(" ")));
  const words = regular.flat();
  if (words.length <= 4 * others.flat().join("").length || regular.length * 2 <= tabular.length) return false;
  const hasFloor = words.some((word) => /^(0|[._]|false|.*\d[.,]\d.*|[01]\.)$/i.test(word)) || new Set(words).size > 5;
  const isUneven = words.some((word) => /^[!-~]{2}/.test(word)) || /[0._] {2,}[0._]|[0._] {2}\S/.test(head);
  return (
    hasFloor &&
    isUneven &&
    words.filter((word) => /^(\d+[.,]?\d*(e.*)?|true|false)$/i.test(word)).length +
      words.filter((word) => /^[._]$/.test(word)).length >
      words.length / 4
  );
}
