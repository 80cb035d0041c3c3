// Links kept in the browser. Any of these throws if storage is blocked, and those that write throw if it is full.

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

/** Earlier work, newest first. It never throws: a shelf that can't be read is empty. */
export function loadShelf(): Shelved[] {
  try {
    const entries: Shelved[] = JSON.parse(localStorage.getItem(SHELF) ?? "[]");
    return entries.filter(({ link, time }) => typeof link === "string" && Number.isFinite(time));
  } catch {
    return [];
  }
}

function saveShelf(entries: Shelved[]): void {
  localStorage.setItem(SHELF, JSON.stringify(entries));
}

/** Takes a link off the shelf. */
export function unshelve(link: string): void {
  saveShelf(loadShelf().filter((entry) => entry.link !== link));
}

/**
 * Makes `link` the work in hand. `earlier` is the link that it grew from: anything else that was in hand is other
 * work, and goes on the shelf. Returns whether the shelf has changed.
 */
export function saveWork(link: string, earlier: string | null): boolean {
  const other = loadWork();
  if (other === null || other === earlier || other === link) {
    localStorage.setItem(WORK, link);
    return false;
  }
  // In this order, a store that fills up part of the way has lost nothing.
  const shelf = [{ link: other, time: Date.now() }, ...loadShelf().filter((entry) => entry.link !== other)];
  saveShelf(shelf);
  localStorage.setItem(WORK, link);
  // Otherwise two tabs that take turns would fill the shelf with each other's drafts.
  saveShelf(shelf.filter((entry) => entry.link !== earlier).slice(0, SHELF_LENGTH));
  return true;
}
