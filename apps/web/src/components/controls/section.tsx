import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./icon.js";

/** A part of the side panel that stays folded until it is wanted. `summary` tells what is chosen inside. */
export function Section(props: { title: string; summary?: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="section">
      <summary>
        <span>{props.title}</span>
        <small>{props.summary}</small>
        <Icon name="chevron" />
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
