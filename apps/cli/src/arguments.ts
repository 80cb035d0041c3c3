import { existsSync } from "node:fs";
import type { Arguments } from "yargs";
import type { Command } from "./command.js";
import { CommandError, flagName } from "./failure.js";
import { type Flags, spellingOf, type Values } from "./flags/flag.js";
import { synopsis } from "./help/pages.js";

/* Checks what yargs parsed, with messages that say what to do. */

const PARSER_KEYS = ["_", "$0", "help", "version"];

/** What other programs call our flags, and the flag to suggest where a command has it. */
const OTHER_NAMES: readonly (readonly [typed: RegExp, flag: string])[] = [
  [/^--(diagonals?|neighbou?rs|connectivity)$/, "--moves"],
  [/^--(rows|cols|columns|width|height)$/, "--size"],
  [/^--(goal|target|finish)$/, "--to"],
  [/^--(solver|method)$/, "--algorithm"],
  [/^--format$/, "--output-format"],
  [/^(-q|--quiet)$/, "--no-draw"],
];

/** The name that a slip of the fingers most likely stands for, as part of a message. */
function suggestion(typed: string, names: readonly string[]): string {
  const bare = (name: string): string => name.toLowerCase().replace(/^-+|[-_]/g, "");
  const letters = (name: string): string => [...bare(name)].sort().join("");
  const likely =
    OTHER_NAMES.find(([other, flag]) => other.test(typed) && names.includes(flag))?.[1] ??
    names.find((name) => letters(name) === letters(typed)) ??
    [5, 3].map((length) => names.find((name) => bare(name).startsWith(bare(typed).slice(0, length)))).find(Boolean);
  return likely ? ` (did you mean ${likely}?)` : "";
}

function usageOf(command: Command): string {
  return `the usage is gridway ${synopsis(command)} [options]`;
}

/** The error for words that name no command. */
export function unknownCommand(typed: string, commands: readonly Command[]): CommandError {
  const names = commands.map(({ name }) => name);
  if (typed.startsWith("-")) return new CommandError(`name a command first: ${names.join(", ")}`);
  if (existsSync(typed)) return new CommandError(`name a command first, as in: gridway solve ${typed}`);
  return new CommandError(`there is no command "${typed}"${suggestion(typed, names)}; see gridway --help`);
}

/** The values of a command's flags. Any other flag is refused. */
export function valuesOf(command: Command, parsed: Arguments, args: readonly string[]): Values<Flags> {
  const { name, flags, operands } = command;
  const known = [...PARSER_KEYS, ...Object.keys(flags).map(flagName)];
  const unknown = Object.keys(parsed).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    const typed = `${unknown.length === 1 ? "-" : parsed[unknown] === false ? "--no-" : "--"}${unknown}`;
    if (/^(o|output)$/.test(unknown) && operands.length > 1)
      throw new CommandError(`${name} takes no ${typed}; ${usageOf(command)}`);
    const spellings = Object.entries(flags).map(([option, flag]) => spellingOf(option, flag));
    throw new CommandError(`${name} has no flag ${typed}${suggestion(typed, spellings)}; see gridway ${name} --help`);
  }
  const values: Values<Flags> = {};
  for (const [option, flag] of Object.entries(flags)) {
    const [given, spelt] = [parsed[flagName(option)], `--${flagName(option)}`];
    if (given === undefined) continue;
    // yargs would take any value but "true" as false.
    const isMisused = (arg: string): boolean => arg.startsWith(`${spelt}=`) && !/=(true|false)$/.test(arg);
    if (!flag.kind && args.some(isMisused)) throw new CommandError(`${spelt} takes no value`);
    values[option] = flag.read(given, spelt);
  }
  return values;
}

/** The words after a command that aren't flags. There must be as many as it takes. */
export function operandsOf(command: Command, parsed: Arguments): string[] {
  const words = parsed._.slice(1).map(String);
  const usage = usageOf(command);
  const [extra, missing] = [words[command.operands.length], command.operands[words.length]];
  if (extra !== undefined) throw new CommandError(`"${extra}" is one argument too many; ${usage}`);
  if (missing && !missing.optional) throw new CommandError(`${missing.name} is missing; ${usage}`);
  if (words.includes("")) throw new CommandError(`an argument is empty; ${usage}`);
  return words;
}
