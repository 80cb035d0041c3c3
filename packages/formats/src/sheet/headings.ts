import { counted, invalidFile, quote } from "../messages.js";

/** The numbers of a line that gives only a size or places, such as `10 20`, `10x20` or `(1, 1)`. */
export function numbersIn(text: string): number[] | undefined {
  if (!/^[\s(]*\d{1,9}(([\s,;()]+|\s*[x×]\s*)\d{1,9}){0,5}[\s),;]*$/i.test(text)) return undefined;
  return text.match(/\d+/g)?.map(Number);
}

/** Whether numbers begin with a grid's size, either way round. */
export function isSizeOf([first, second]: number[], rows: number, cols: number): boolean {
  return (first === rows && second === cols) || (first === cols && second === rows);
}

/** Refuses a grid that has the width in its size line but fewer rows. */
export function checkSizeLine(numbers: number[], line: number, rows: number, cols: number): void {
  if (numbers.length !== 2 || !numbers.includes(cols)) return;
  const promised = numbers[0] === cols ? numbers[1] : numbers[0];
  if (promised <= rows) return;
  const found = `line ${line} gives the size as ${numbers.join(" by ")}, but the grid has only ${counted(rows, "row")}`;
  throw invalidFile(`${found}; if the file isn't cut short, remove that line`);
}

/** Whether labels count up by one from 0 or 1 (from 9 they may go back to 0), or run through the alphabet. */
export function countsUp(labels: readonly string[]): boolean {
  const first = Number(labels[0]);
  const isNumbered = (label: string, index: number): boolean =>
    label === String(first + index) || label === String((first + index) % 10);
  const isLettered = (label: string, index: number): boolean =>
    index >= 26 || label.toUpperCase() === String.fromCharCode(65 + index);
  return labels.length > 1 && ((first <= 1 && labels.every(isNumbered)) || labels.every(isLettered));
}

/** The note for lines that were left out above or below a grid. */
export function skippedNotes(lines: readonly string[], where: "above" | "below"): string[] {
  if (lines.length === 0) return [];
  const more = lines.length > 1 ? ` and ${counted(lines.length - 1, "more line")}` : "";
  const hasPlaces = lines.filter((line) => /\d\D+\d/.test(line) && numbersIn(line)).length > 1;
  const advice = hasPlaces ? "; if they give the ends, pass those with --from and --to" : "";
  return [`skipped ${quote(lines[0].trim())}${more} ${where} the grid${advice}`];
}

/** The commonest of some numbers. On a tie, it is the one that comes last. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  let best = 0;
  for (const value of values) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
    if ((counts.get(value) ?? 0) >= (counts.get(best) ?? 0)) best = value;
  }
  return best;
}
