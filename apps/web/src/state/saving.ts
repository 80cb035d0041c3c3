// Keeps the address and the store up to date with the page.
import { computed, effect, signal, untracked } from "@preact/signals";
import { MAX_LINK_LENGTH, writeLink } from "../link/link.js";
import { encodeMaze } from "../link/maze-part.js";
import type { View } from "../model/settings.js";
import type { EngineJobs } from "../workers/engine/main.js";
import { camera } from "./camera.js";
import { download, OWN_FORMAT } from "./downloading.js";
import { draft, isStroking, revision } from "./maze.js";
import { mistake, notify, type Remedy } from "./messages.js";
import { Mirror } from "./mirror.js";
import { isPlaying, position } from "./playback.js";
import { mode, settings } from "./settings.js";
import { loadShelf, loadWork, saveWork, shelveWork } from "./store.js";

/** A maze of up to this many cells takes a millisecond or two to compress, so it is saved on the spot. */
const SMALL_MAZE = 16_384;
/** Panning and scrubbing are saved when they pause, as browsers limit how often the address may change. */
const PAUSE_MS = 300;
const RETRY_MS = 2000;

/** Whether the maze is too large for the address. */
export const isTooLargeToLink = signal(false);
/** Earlier work, newest first. */
export const shelf = signal(loadShelf());
/** The way to keep a maze that the address or the store can't. */
export const saveAsFile: Remedy = { label: "Save as a file", run: () => download(OWN_FORMAT) };

const worker = new Mirror<EngineJobs>("engine-worker");
const pausedAt = computed(() => (mode.value === "solve" || isPlaying.value ? null : position.value));
let encoded = { revision: -1, text: "" };
let encoding: Promise<void> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** Whether the address or the store is behind the page. */
let isBehind = false;
let hasStoreFailed = false;
/** What this page last knew the store to hold. Anything else there is other work, and is shelved before it is replaced. */
let ownWork: string | null = null;
/** The revision at which a link was opened. Until its maze is changed, the store is left alone. */
let visitedAt = -1;

/** Says where the maze that has just been shown came from: the store, or a link that is only being visited. */
export function noteSource(source: { stored: string } | "visit"): void {
  ownWork = source === "visit" ? null : source.stored;
  visitedAt = source === "visit" ? revision.value : -1;
}

/** Says that the store can't be used, once for each run of failures. */
export function reportStoreFailure(error: unknown): void {
  const cause = error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
  const text = `This browser's storage is ${cause}, so your work is not being saved there. Keep a link or a file.`;
  if (!hasStoreFailed) notify("storage", { text, isProblem: true, remedy: saveAsFile });
  hasStoreFailed = true;
}

function store(link: string): void {
  if (visitedAt === revision.value) return;
  try {
    const stored = loadWork();
    if (stored !== ownWork && stored !== link) {
      shelveWork();
      shelf.value = loadShelf();
      ownWork = stored;
    }
    saveWork(link);
    ownWork = link;
    hasStoreFailed = false;
    notify("storage");
  } catch (error) {
    reportStoreFailure(error);
  }
}

function setAddress(link: string): void {
  try {
    if (location.hash.slice(1) !== link)
      history.replaceState(null, "", location.href.split("#")[0] + (link && `#${link}`));
  } catch {
    // When the address changes too often, some browsers throw and others do nothing. Both are caught below.
  }
  if (location.hash.slice(1) !== link) saveAfter(RETRY_MS);
}

function currentLink(): string {
  const view: View = { ...settings.value, camera: camera.value, step: pausedAt.value };
  return writeLink(encoded.text, view);
}

async function encodeInWorker(): Promise<void> {
  try {
    while (encoded.revision !== revision.value && !isStroking.value) {
      const at = revision.value;
      await worker.sync();
      encoded = { revision: at, text: await worker.call("encode", null) };
    }
  } finally {
    encoding = undefined;
  }
}

async function save(): Promise<void> {
  clearTimeout(timer);
  isBehind = true;
  if (isStroking.value) return;
  if (encoded.revision !== revision.value && draft.value.walls.length <= SMALL_MAZE) {
    encoded = { revision: revision.value, text: encodeMaze(draft.value) };
  } else if (encoded.revision !== revision.value) {
    try {
      encoding ??= encodeInWorker();
      await encoding;
    } catch {
      notify("storage", { text: "This maze could not be saved.", isProblem: true, remedy: saveAsFile });
      isBehind = false;
    }
    if (encoded.revision !== revision.value) return;
  }
  const link = currentLink();
  isTooLargeToLink.value = link.length > MAX_LINK_LENGTH;
  isBehind = false;
  setAddress(isTooLargeToLink.value ? "" : link);
  store(link);
}

function saveAfter(ms: number): void {
  clearTimeout(timer);
  isBehind = true;
  timer = setTimeout(save, ms);
}

/** From now on, saves after every change. */
export function startSaving(): void {
  effect(() => {
    camera.value;
    pausedAt.value;
    untracked(() => saveAfter(PAUSE_MS));
  });
  effect(() => {
    revision.value;
    settings.value;
    isStroking.value;
    untracked(save);
  });
  document.addEventListener("visibilitychange", () => isBehind && save());
}

/** Puts the address on the clipboard, or says why it can't. Returns whether it did. */
export async function copyLink(): Promise<boolean> {
  mistake.value = null;
  await save();
  if (isTooLargeToLink.value) {
    mistake.value = { text: "This maze is too large for a link. Download it to share it.", remedy: saveAsFile };
    return false;
  }
  try {
    await navigator.clipboard.writeText(`${location.href.split("#")[0]}#${currentLink()}`);
    return true;
  } catch {
    mistake.value = { text: "The browser would not copy the link. It is in the address bar: copy it from there." };
    return false;
  }
}
