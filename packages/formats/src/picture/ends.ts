import { counted } from "../messages.js";
import type { Mark, Marks } from "./marks.js";

/** Chooses the start and ends from a picture's marks and, where a mark is lacking, the gaps in its outer wall. */
export function chooseEnds(
  { green, red }: Marks,
  gaps: number[],
  cols: number,
  notes: string[],
): { start?: number; ends: number[] } {
  const marks = [...green, ...red];
  const unmarked = gaps.filter((gap) => !marks.some((mark) => isBeside(mark, gap, cols)));
  // Two marks of one colour, one at each gap, are arrows that show the ways in and out.
  const areArrows = marks.length === 2 && green.length !== 1 && unmarked.length === 0;
  if (gaps.length === 2 && (marks.length === 0 || areArrows)) {
    notes.push("the two gaps in the outer wall are the start and end");
    return { start: gaps[0], ends: [gaps[1]] };
  }

  const start = green.length === 1 ? green[0].centre : undefined;
  const ends = red.map(({ centre }) => centre);
  if (start !== undefined) notes.push("the green mark is the start");
  if (green.length > 1) notes.push(`none of the ${green.length} green marks was taken as the start`);
  if (red.length > 0) notes.push(red.length === 1 ? "the red mark is the end" : `the ${red.length} red marks are ends`);
  if (green.length > 1 || (start !== undefined && red.length > 0)) return { start, ends };

  if (unmarked.length === 1) {
    notes.push(`the gap in the outer wall is the ${start === undefined ? "start" : "end"}`);
    return start === undefined ? { start: unmarked[0], ends } : { start, ends: unmarked };
  }
  if (marks.length === 0) notes.push(`found no green or red mark, and ${counted(gaps.length, "gap")} in an outer wall`);
  return { start, ends };
}

function isBeside({ top, left, bottom, right, size }: Mark, cell: number, cols: number): boolean {
  const row = Math.floor(cell / cols);
  const col = cell % cols;
  return Math.max(top - row, row - bottom, left - col, col - right) <= 2 * size;
}
