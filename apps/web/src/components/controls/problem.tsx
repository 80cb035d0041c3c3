import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./icon.js";

/** An inline message about something that went wrong. */
export function Problem({ id, children }: { id?: string; children: ComponentChildren }): JSX.Element {
  return (
    <p class="problem" role="alert" id={id}>
      <Icon name="warning" />
      <span>{children}</span>
    </p>
  );
}
