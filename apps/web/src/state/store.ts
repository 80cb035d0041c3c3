// The browser's store. Any of these throws if storage is blocked, and those that write throw if it is full.

/** A maze that was put aside to make room for another. */
export interface Shelved {
  link: string;
  /** When, in milliseconds since 1970. */
  time: number;
}

const WORK = "gridway.work";
const SHELF = "gridway.shelf";
const SHELF_LENGTH = 5;

/** The link of the work in hand, if there is any. */
export function loadWork(): string | null {
  return localStorage.getItem(WORK);
}

/** Replaces the work in hand. */
export function saveWork(link: string): void {
  localStorage.setItem(WORK, link);
}

/** Earlier work, newest first. It never throws: a shelf that can't be read is empty. */
export function loadShelf(): Shelved[] {
  try {
    const entries: Shelved[] = JSON.parse(localStorage.getItem(SHELF) ?? "[]");
    return entries.filter(({ link, time }) => typeof link === "string" && Number.isFinite(time));
  } catch {
    return [];
  }
}

/** Puts a copy of the work in hand on the shelf. */
export function shelveWork(): void {
  const link = loadWork();
  if (link === null) return;
  const others = loadShelf().filter((entry) => entry.link !== link);
  localStorage.setItem(SHELF, JSON.stringify([{ link, time: Date.now() }, ...others].slice(0, SHELF_LENGTH)));
}
