import yargs, { type Arguments, type Argv } from "yargs";
import { operandsOf, unknownCommand, valuesOf } from "./arguments.js";
import type { Command } from "./command.js";
import { runDemo } from "./commands/demo.js";
import { commands } from "./commands/table.js";
import { CommandError, Exit, type ExitCode, explain, flagName } from "./failure.js";
import { commandHelp, programHelp } from "./help/pages.js";
import { complain, printLines } from "./io/streams.js";

/** The package's version, set by the build. */
declare const VERSION: string;

function declareFlags(parser: Argv, { flags }: Command): void {
  for (const [option, { kind, letter }] of Object.entries(flags)) {
    parser.option(flagName(option), { alias: letter, ...(kind ? { type: "string", nargs: 1 } : { type: "boolean" }) });
  }
}

/** The command that `args` name, if any, and all that they hold. */
function parse(args: string[]): { command?: Command; parsed: Arguments } {
  let command: Command | undefined;
  const parser = yargs(args)
    .locale("en")
    // The built-in help can't show what a flag's value looks like.
    .help(false)
    .version(false)
    .option("help", { type: "boolean", alias: "h" })
    .option("version", { type: "boolean", alias: "v" })
    .parserConfiguration({
      // A value may begin with a dash, as in `--from -1.5,2` and `--wall -`.
      "nargs-eats-options": true,
      "parse-positional-numbers": false,
      "camel-case-expansion": false,
      "dot-notation": false,
      "strip-aliased": true,
    })
    .fail((message) => {
      throw new CommandError(message.replace(/^Not enough arguments following: (.*)/, needsValue));
    });
  for (const row of commands) {
    const choose = (): void => {
      command = row;
    };
    parser.command(row.name, row.summary, (inner) => declareFlags(inner, row), choose);
  }
  const parsed = parser.parseSync();
  return { command, parsed };
}

function needsValue(_: string, flag: string): string {
  return `${flag.length === 1 ? "-" : "--"}${flag} needs a value`;
}

async function show(lines: string[]): Promise<ExitCode> {
  await printLines(lines);
  return Exit.done;
}

function dispatch(args: string[]): Promise<ExitCode> {
  if (args.length === 0) return runDemo();
  const words = args[0] === "help" ? [...args.slice(1), "--help"] : args;
  const { command, parsed } = parse(words);
  if (parsed.version) return show([VERSION]);
  if (!command && (parsed._.length > 0 || !parsed.help)) throw unknownCommand(words[0], commands);
  if (!command || parsed.help) return show(command ? commandHelp(command) : programHelp(commands));
  return command.run(valuesOf(command, parsed, args), operandsOf(command, parsed));
}

/** Runs the command that `args` name, and gives its exit code. */
export async function runProgram(args: string[]): Promise<ExitCode> {
  try {
    return await dispatch(args);
  } catch (error) {
    complain(explain(error));
    return Exit.failed;
  }
}
