import { Fragment, type JSX } from "preact";

/** Short phrases in a row. A line breaks between them sooner than inside one. */
export function Facts({ facts }: { facts: string[] }): JSX.Element {
  return (
    <span class="facts">
      {facts.map((fact, at) => (
        <Fragment key={at}>
          {at > 0 && " · "}
          <span>{fact}</span>
        </Fragment>
      ))}
    </span>
  );
}
