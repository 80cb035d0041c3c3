import type { Command } from "../command.js";
import { spellingOf } from "../flags/flag.js";
import { fileName } from "../flags/kinds.js";

/* Completion scripts, written out in full so that a press of Tab never waits for Node to start. */

/** What may be typed for a value: one of some words, a file's name, or something that the shell can't guess. */
type Offer = readonly string[] | "file" | "nothing";

interface Completion {
  /** The long spelling first. */
  spellings: string[];
  help: string;
  /** Absent for a switch. */
  offer?: Offer;
}

function completionsOf({ flags }: Command): Completion[] {
  const own = Object.entries(flags).map(([option, flag]): Completion => {
    const { kind, letter, help } = flag;
    const spellings = [spellingOf(option, flag), ...(letter ? [`-${letter}`] : [])];
    return { spellings, help, offer: kind && (kind.choices ?? (kind === fileName ? "file" : "nothing")) };
  });
  return [...own, { spellings: ["--help"], help: "Show the help" }];
}

function operandOffer({ operands: [first] }: Command): Offer {
  return first ? (first.choices ?? "file") : "nothing";
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function bash(commands: readonly Command[]): string[] {
  const words = (offer: Offer): string => (Array.isArray(offer) ? `words="${offer.join(" ")}"` : "return");
  const cases = commands.flatMap((command) => {
    const completions = completionsOf(command);
    const values = completions.flatMap(({ spellings, offer }) =>
      offer ? spellings.map((spelling) => `    "${command.name} ${spelling}") ${words(offer)} ;;`) : [],
    );
    const flags = words(completions.map(({ spellings }) => spellings[0]));
    return [
      ...values,
      `    "${command.name} "*) if [[ $2 == -* ]]; then ${flags}; else ${words(operandOffer(command))}; fi ;;`,
    ];
  });
  return [
    "_gridway() {",
    "  local words",
    `  if ((COMP_CWORD == 1)); then ${words([...commands.map(({ name }) => name), "--help", "--version"])}; else`,
    `  case "\${COMP_WORDS[1]} $3" in`,
    ...cases,
    "  esac; fi",
    '  COMPREPLY=($(compgen -W "$words" -- "$2"))',
    "}",
    "complete -o default -F _gridway gridway",
  ];
}

function zsh(commands: readonly Command[]): string[] {
  const action = (offer: Offer): string =>
    Array.isArray(offer) ? `(${offer.join(" ")})` : offer === "file" ? "_files" : " ";
  const cases = commands.map((command) => {
    const flags = completionsOf(command).flatMap(({ spellings, help, offer }) =>
      spellings.map((spelling) => quoted(`*${spelling}[${help}]${offer ? `:value:${action(offer)}` : ""}`)),
    );
    return `    ${command.name}) _arguments ${flags.join(" ")} ${quoted(`*:argument:${action(operandOffer(command))}`)} ;;`;
  });
  return [
    "_gridway() {",
    `  local -a names=(${commands.map(({ name, summary }) => quoted(`${name}:${summary}`)).join(" ")})`,
    "  if ((CURRENT == 2)); then _describe command names; return; fi",
    "  shift words; ((CURRENT--))",
    "  case $words[1] in",
    ...cases,
    "  esac",
    "}",
    "compdef _gridway gridway",
  ];
}

function fish(commands: readonly Command[]): string[] {
  const action = (offer: Offer): string =>
    Array.isArray(offer) ? `-f -a ${quoted(offer.join(" "))}` : offer === "file" ? "-F" : "-f";
  return commands.flatMap((command) => {
    const after = `complete -c gridway -n '__fish_seen_subcommand_from ${command.name}'`;
    const flags = completionsOf(command).map(({ spellings: [long, short], help, offer }) => {
      const names = `-l ${long.slice(2)}${short ? ` -s ${short.slice(1)}` : ""}`;
      return `${after} ${names} -d ${quoted(help)}${offer ? ` -r ${action(offer)}` : ""}`;
    });
    const name = `complete -c gridway -n __fish_use_subcommand -f -a ${command.name} -d ${quoted(command.summary)}`;
    return [name, `${after} ${action(operandOffer(command))}`, ...flags];
  });
}

/** For each shell, the lines of its completion script. */
export const shells: Record<string, (commands: readonly Command[]) => string[]> = { bash, zsh, fish };
