import yargs, { type Arguments, type Argv } from "yargs";
import type { Command } from "./command.js";
import { commands } from "./commands/table.js";
import { CommandError, Exit, type ExitCode, explain, flagName } from "./failure.js";
import { complain } from "./io/streams.js";

/** The package's version, set by the build. */
declare const VERSION: string;

function declareFlags(parser: Argv, command: Command): Argv {
  for (const [option, { help, kind, letter }] of Object.entries(command.flags)) {
    const value = kind ? ({ type: "string", nargs: 1 } as const) : ({ type: "boolean" } as const);
    parser.option(flagName(option), { describe: help, alias: letter, ...value });
  }
  return parser;
}

function runCommand(command: Command, parsed: Arguments): Promise<ExitCode> {
  const values: Record<string, unknown> = {};
  for (const [option, flag] of Object.entries(command.flags)) {
    const name = flagName(option);
    if (parsed[name] !== undefined) values[option] = flag.read(parsed[name], `--${name}`);
  }
  return command.run(values, parsed._.slice(1).map(String));
}

/** Runs the command that `args` name, and gives its exit code. */
export async function runProgram(args: string[]): Promise<ExitCode> {
  let exitCode: ExitCode = Exit.done;
  const parser = yargs(args)
    .scriptName("gridway")
    .version(VERSION)
    .parserConfiguration({ "nargs-eats-options": true, "parse-positional-numbers": false })
    .strictOptions()
    .fail((message, error) => {
      throw error ?? new CommandError(message);
    });
  for (const command of commands) {
    parser.command(
      command.name,
      command.summary,
      (inner) => declareFlags(inner, command),
      async (parsed) => {
        exitCode = await runCommand(command, parsed);
      },
    );
  }
  try {
    await parser.parseAsync();
    return exitCode;
  } catch (error) {
    complain(explain(error));
    return Exit.failed;
  }
}
