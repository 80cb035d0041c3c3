// What came of opening a file, and the options to read it another way.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type ChoiceName, choicesFrom, type Typed } from "../model/read-choices.js";
import { messageOf, sentence } from "../model/wording.js";
import { type Attempt, attempt, formats, readFiles, source } from "../state/opening.js";
import { type Choice, Field, Problem, Select, setterOf } from "./controls/fields.js";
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
  cost: ["Costs", "such as ~=3 ^=5"],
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

/** The options of the format in question. A file that was refused is placed by the option it needs, and its name. */
function optionsFor({ outcome }: Attempt, chosenFormat: string | undefined): ChoiceName[] {
  const known = chosenFormat || ("format" in outcome ? outcome.format : undefined);
  const needed =
    "option" in outcome && outcome.option && outcome.option in FIELDS ? [outcome.option as ChoiceName] : [];
  const fitting = formats.filter(({ name, readOptions }) =>
    known ? name === known : needed.every((option) => option === "format" || readOptions.includes(option)),
  );
  const named = fitting.findLast(({ extensions }) =>
    extensions.some((end) => outcome.name.toLowerCase().endsWith(end)),
  );
  const options = (named ?? fitting.at(-1))?.readOptions ?? [];
  return [...new Set([...(known ? [] : needed), ...(options as ChoiceName[]), "format" as const])];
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
          <Field key={name} {...labelled}>
            {(ids) => (
              <input
                {...ids}
                type="text"
                autocomplete="off"
                autocapitalize="off"
                placeholder={input}
                value={value}
                onInput={(event) => set(event.currentTarget.value)}
              />
            )}
          </Field>
        ) : (
          <Select key={name} {...labelled} value={value} choices={input} onChange={set} />
        );
      })}
      <button type="submit">Read again</button>
      {problem.value && <Problem>{problem.value}</Problem>}
    </form>
  );
}

function Card({ tried }: { tried: Attempt }): JSX.Element {
  const { outcome, files, typed } = tried;
  const wantsOptions = useSignal(false);
  const needsFile = "problem" in outcome && outcome.code === "missing-file";
  const needsOption = "problem" in outcome && outcome.option !== undefined && outcome.option in FIELDS;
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
          <b>{outcome.name}</b>{" "}
          {outcome.notes.length > 0 ? `${outcome.notes.join("; ")}.` : `read as ${outcome.format}.`} {more}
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
