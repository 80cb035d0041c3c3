import type { Section } from "../command.js";
import { stylesFor } from "../io/streams.js";

const WIDEST = 110;
/** With less room than this beside the terms, each meaning goes under its term. */
const NARROWEST_MEANING = 30;

function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + 1 + word.length <= width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Sections in two columns that line up with each other and fit the terminal, each after a blank line. */
export function sectionLines(sections: readonly Section[]): string[] {
  const { bold, cyan } = stylesFor(process.stdout);
  const width = Math.min(WIDEST, process.stdout.columns || 80);
  const termWidth = Math.max(0, ...sections.flatMap(({ entries }) => entries.map(([term]) => term.length)));
  const isBeside = width - termWidth - 4 >= NARROWEST_MEANING;
  const indent = isBeside ? termWidth + 4 : 6;
  const entryLines = ([term, meaning]: Section["entries"][number]): string[] => {
    const lines = wrap(meaning, width - indent).map((line) => " ".repeat(indent) + line);
    return [`  ${cyan(term)}${isBeside ? lines.shift()?.slice(term.length + 2) : ""}`, ...lines];
  };
  return sections.flatMap(({ title, entries }) =>
    entries.length === 0 ? [] : ["", bold(`${title}:`), ...entries.flatMap(entryLines)],
  );
}
