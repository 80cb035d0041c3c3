import type { ScenarioRow } from "@gridway/formats";
import { stylesFor } from "../io/streams.js";
import { counted, duration, grouped, rounded } from "../wording.js";
import type { Plan } from "./plan.js";

/** Published lengths are rounded. */
const TOLERANCE = 0.01;
const MOST_MISMATCHES_SHOWN = 10;

/** A row of a scenario, and what we found for it. */
export interface Answer {
  row: ScenarioRow;
  /** `null` if there is no path. */
  cost: number | null;
  micros: number;
}

/** Whether an answer agrees with the published length. */
export function matches({ row: { length }, cost }: Answer): boolean {
  return cost === null || length === null ? cost === length : Math.abs(cost - length) <= TOLERANCE;
}

function meanMicros(answers: readonly Answer[]): number {
  return answers.reduce((sum, { micros }) => sum + micros, 0) / answers.length;
}

/** The text of `scen --json`. */
export function answersJson(answers: readonly Answer[]): string {
  const mismatches = answers
    .filter((answer) => !matches(answer))
    .map(({ row: { line, from, to, length }, cost }) => {
      return { line, from: [from.row, from.col], to: [to.row, to.col], expected: length, cost };
    });
  const total = answers.length;
  return JSON.stringify({ total, matched: total - mismatches.length, mismatches, meanMicros: meanMicros(answers) });
}

/** The text of `scen -o`. A blank cost means no path. */
export function answersCsv(answers: readonly Answer[]): string {
  const lines = answers.map((answer) => {
    const { row, cost, micros } = answer;
    const { line, from, to, length } = row;
    return [line, from.row, from.col, to.row, to.col, length, cost, matches(answer), micros.toFixed(1)].join(",");
  });
  return `line,from_row,from_col,to_row,to_col,expected,cost,match,micros\n${lines.join("\n")}\n`;
}

function mismatchLine({ row: { line, from, to, length }, cost }: Answer): string {
  const worded = (value: number | null): string => (value === null ? "no path" : rounded(value));
  const route = `(${from.row}, ${from.col}) to (${to.row}, ${to.col})`;
  return `line ${line}: ${route}: expected ${worded(length)}, found ${worded(cost)}`;
}

/** The first mismatches, the count, and how the batch was run. */
export function answersSummary(answers: readonly Answer[], plans: readonly Plan[], elapsedMs: number): string[] {
  const { bold, red } = stylesFor(process.stdout);
  const mismatches = answers.filter((answer) => !matches(answer));
  const lines = mismatches.slice(0, MOST_MISMATCHES_SHOWN).map(mismatchLine);
  if (mismatches.length > lines.length)
    lines.push(`and ${grouped(mismatches.length - lines.length)} more; -o lists all`);
  const count = `${grouped(answers.length - mismatches.length)} of ${counted(answers.length, "row")} match`;
  const method = plans.some(({ prepared }) => prepared) ? "prepared" : "unprepared";
  const threads = counted(Math.max(...plans.map((plan) => plan.threads)), "thread");
  const times = `${duration(meanMicros(answers) / 1000)} a row, ${duration(elapsedMs)} in all`;
  return [...lines, bold(mismatches.length > 0 ? red(count) : count), `${method}, on ${threads}: ${times}`];
}
