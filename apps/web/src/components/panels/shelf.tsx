import type { JSX } from "preact";
import { resume } from "../../state/restoring.js";
import { shelf } from "../../state/saving.js";
import { Section } from "../controls/fields.js";

/** Mazes that were put aside when a link or another tab took their place. */
export function ShelfPanel(): JSX.Element | null {
  return shelf.value.length > 0 ? (
    <Section title="Earlier work" summary={`${shelf.value.length} kept`}>
      {shelf.value.map(({ link, time }) => (
        <button type="button" key={link} onClick={() => resume(link)}>
          Put aside {new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" })}
        </button>
      ))}
    </Section>
  ) : null;
}
