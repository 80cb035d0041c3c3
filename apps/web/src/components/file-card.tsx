// What came of opening a file, and the options to read it another way.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type ChoiceName, choicesFrom, type Typed } from "../model/read-choices.js";
import { messageOf, sentence } from "../model/wording.js";
import { type Attempt, attempt, formats, readFiles, source } from "../state/opening.js";
import type { Opened } from "../workers/files/read.js";
import { type Choice, Problem, Select, setterOf, TextField } from "./controls/fields.js";
import { FileButton } from "./controls/file-button.js";
import { IconButton } from "./controls/icon.js";

const detected = { value: "", label: "Detect" };

/** A label, and either an example or the choices. Each is named with its flag, as the library's messages are. */
const FIELDS: Record<ChoiceName, [label: string, input: string | Choice<string>[]]> = {
  format: [
    "Format",
    [detected, ...formats.filter(({ canRead }) => canRead).map(({ name }) => ({ value: name, label: name }))],
  ],
  wall: ["Walls", "such as # X"],
  start: ["Start", "such as S"],
  end: ["Ends", "such as E"],
  cost: ["Costs", "such as ~=3"],
  layer: ["Layer", "its name"],
  threshold: ["Threshold", "0 to 255"],
  invert: ["Walls are", [detected, { value: "false", label: "Dark" }, { value: "true", label: "Light" }]],
  unknown: [
    "Unknown is",
    [
      { value: "", label: "Wall" },
      { value: "free", label: "Free" },
    ],
  ],
};

function optionNeededBy({ outcome }: Attempt): ChoiceName | undefined {
  const option = "option" in outcome ? outcome.option : undefined;
  return option && option in FIELDS ? (option as ChoiceName) : undefined;
}

/** The options of the format in question. A file that was refused is placed by the option it needs, and its name. */
function optionsFor(tried: Attempt, chosenFormat: string | undefined): ChoiceName[] {
  const { outcome, typed } = tried;
  const known = formats.find(({ name }) => name === (chosenFormat || ("format" in outcome && outcome.format)));
  if (known) return [...(known.readOptions as ChoiceName[]), "format"];
  const needed = optionNeededBy(tried) ?? "format";
  const fitting = formats.filter(({ readOptions }) => needed === "format" || readOptions.includes(needed));
  const isNamed = (ending: string): boolean => outcome.name.toLowerCase().endsWith(ending);
  const likeliest = fitting.findLast(({ extensions }) => extensions.some(isNamed)) ?? fitting.at(-1);
  // Until the layer is known, nothing can be said of what is on it.
  const likely = needed === "layer" ? [needed] : ((likeliest?.readOptions ?? []) as ChoiceName[]);
  const given = (Object.keys(typed) as ChoiceName[]).filter((name) => typed[name]);
  return [...new Set([...given, ...likely, "format" as const])];
}

/** The layers that a refusal lists, for the field to suggest. */
function layersIn(tried: Attempt): string[] {
  if (optionNeededBy(tried) !== "layer" || !("problem" in tried.outcome)) return [];
  return [...new Set(Array.from(tried.outcome.problem.matchAll(/"([^"]+)"/g), ([, name]) => name))];
}

function Options({ tried }: { tried: Attempt }): JSX.Element {
  const typed = useSignal<Typed>(tried.typed);
  const problem = useSignal("");
  const names = optionsFor(tried, typed.value.format);
  const submit = (event: Event): void => {
    event.preventDefault();
    const shown: Typed = Object.fromEntries(names.map((name) => [name, typed.value[name]]));
    try {
      choicesFrom(shown);
      problem.value = "";
      readFiles(tried.files, shown);
    } catch (error) {
      problem.value = messageOf(error);
    }
  };
  return (
    <form class="file-options" onSubmit={submit}>
      {names.map((name) => {
        const [label, input] = FIELDS[name];
        const value = typed.value[name] ?? "";
        const set = (text: string): void => setterOf(typed)({ ...typed.value, [name]: text });
        const labelled = { label, note: `--${name}` };
        return typeof input === "string" ? (
          <TextField
            key={name}
            {...labelled}
            placeholder={input}
            list={name === "layer" ? "layers" : undefined}
            value={value}
            onChange={set}
          />
        ) : (
          <Select key={name} {...labelled} value={value} choices={input} onChange={set} />
        );
      })}
      <datalist id="layers">
        {layersIn(tried).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <button type="submit">Read again</button>
      {problem.value && <Problem>{problem.value}</Problem>}
    </form>
  );
}

function notesOf({ notes, format }: Opened): string {
  return (notes[0]?.startsWith("read as") ? notes : [`read as ${format}`, ...notes]).join("; ");
}

function Card({ tried }: { tried: Attempt }): JSX.Element {
  const { outcome, files, typed } = tried;
  const wantsOptions = useSignal(false);
  const needsFile = "problem" in outcome && outcome.code === "missing-file";
  const needsOption = optionNeededBy(tried) !== undefined;
  const more = needsOption ? null : needsFile ? (
    <FileButton class="link" onFiles={(added) => readFiles([...files, ...added], typed)}>
      Add the file
    </FileButton>
  ) : (
    <button
      type="button"
      class="link"
      aria-expanded={wantsOptions.value}
      onClick={() => setterOf(wantsOptions)(!wantsOptions.value)}
    >
      Read another way
    </button>
  );
  return (
    <section class="notice file" aria-label="File">
      {"problem" in outcome ? (
        <Problem>
          {sentence(outcome.problem, outcome.name)} {more}
        </Problem>
      ) : (
        <p>
          <b>{outcome.name}</b> {notesOf(outcome)}. {more}
        </p>
      )}
      <IconButton icon="close" label="Dismiss" onClick={() => setterOf(attempt)(null)} />
      {(needsOption || wantsOptions.value) && <Options key={files[0]} tried={tried} />}
    </section>
  );
}

/** Shown for a file that was refused, or for as long as the maze on show is the file's. */
export function FileCard(): JSX.Element | null {
  const tried = attempt.value;
  if (!tried || ("draft" in tried.outcome && tried.outcome.draft !== source.value?.draft)) return null;
  return <Card key={tried.files[0]} tried={tried} />;
}
