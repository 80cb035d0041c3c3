import { Maze } from "@gridway/core";
import { type Draft, pointOf, toData } from "../model/draft.js";
import type { View } from "../model/settings.js";
import { decodeMaze } from "./maze-part.js";
import { checksum } from "./packing.js";
import { decodeView, encodeView } from "./view-part.js";

/** The most characters that follow the `#` of a link. */
export const MAX_LINK_LENGTH = 32_000;

const VERSION = 1;

/** `v1.MAZE.VIEW.CHECKSUM`, from a maze that `encodeMaze` has written. It serves both the address and the store. */
export function writeLink(mazePart: string, view: View): string {
  const body = `v${VERSION}.${mazePart}.${encodeView(view)}`;
  return `${body}.${checksum(body)}`;
}

/** The maze and view in a link. What it throws completes a sentence that begins "This link". */
export function readLink(link: string): { draft: Draft; view: View } {
  if (Number(/^v(\d+)\./.exec(link)?.[1]) > VERSION) throw new Error("was made by a newer version of gridway");
  const [version, mazePart, viewPart, sum] = link.split(".");
  if (version !== `v${VERSION}` || sum !== checksum(`${version}.${mazePart}.${viewPart}`)) {
    throw new Error("is damaged, perhaps cut short when it was copied");
  }
  try {
    const draft = decodeMaze(mazePart);
    const maze = Maze.fromData(toData(draft));
    // This throws for a cell that is not in the maze.
    for (const cell of draft.marks.avoid) maze.isWall(pointOf(draft, cell));
    return { draft, view: decodeView(viewPart) };
  } catch (cause) {
    throw new Error("is damaged, or holds something that this version of gridway can't show", { cause });
  }
}
