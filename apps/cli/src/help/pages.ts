import type { Command, Section } from "../command.js";
import { Exit } from "../failure.js";
import { type Flag, spellingOf } from "../flags/flag.js";
import { sectionLines } from "./layout.js";

/** A command with its operands, those that may be left out in brackets. */
export function synopsis({ name, operands }: Command): string {
  return [name, ...operands.map((operand) => (operand.optional ? `[${operand.name}]` : operand.name))].join(" ");
}

function flagEntry([option, flag]: [string, Flag<unknown>]): Section["entries"][number] {
  const { letter, kind, help } = flag;
  return [`${letter ? `-${letter}, ` : ""}${spellingOf(option, flag)}${kind ? ` ${kind.placeholder}` : ""}`, help];
}

function flagSections({ flags }: Command): Section[] {
  const titleOf = ({ group = "Options" }: Flag<unknown>): string => group;
  return [...new Set(Object.values(flags).map(titleOf))].map((title) => ({
    title,
    entries: Object.entries(flags)
      .filter(([, flag]) => titleOf(flag) === title)
      .map(flagEntry),
  }));
}

function exampleLines(examples: Section["entries"]): string[] {
  return sectionLines([{ title: "Examples", entries: examples.map(([line, use]) => [`gridway ${line}`, use]) }]);
}

/** The lines of `gridway COMMAND --help`. */
export function commandHelp(command: Command): string[] {
  const { summary, operands, flags, sections = [], examples } = command;
  const operandSection: Section = { title: "Arguments", entries: operands.map(({ name, help }) => [name, help]) };
  return [
    `Usage: gridway ${synopsis(command)}${Object.keys(flags).length > 0 ? " [options]" : ""}`,
    "",
    `${summary}.`,
    ...sectionLines([operandSection, ...flagSections(command)]),
    ...sectionLines(sections),
    ...exampleLines(examples),
  ];
}

/** The lines of `gridway --help`. */
export function programHelp(commands: readonly Command[]): string[] {
  const options: Section["entries"] = [
    ["-h, --help", "Show this page, or after a command its own"],
    ["-v, --version", "Show the version"],
  ];
  const exits: Section["entries"] = [
    [String(Exit.done), "Done, or a path was found"],
    [String(Exit.no), "No path, or a scenario row that doesn't match"],
    [String(Exit.failed), "Bad input or usage"],
  ];
  return [
    "Usage: gridway COMMAND [options]",
    "",
    "Exact, fast shortest paths on grids and mazes.",
    ...sectionLines([
      { title: "Commands", entries: commands.map((command) => [synopsis(command), command.summary]) },
      { title: "Options", entries: options },
    ]),
    ...exampleLines([
      ["solve maze.txt", "Draw a maze and its shortest path"],
      ["solve scan.jpg -o solved.png", "Solve a picture"],
      ["generate prim | gridway solve", "Make a maze and solve it"],
      ["solve --help", "See all that solve can do"],
    ]),
    ...sectionLines([{ title: "Exit codes", entries: exits }]),
  ];
}
