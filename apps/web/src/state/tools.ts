// What a click or a drag on a cell does. The pointer and the keyboard both come here.
import { batch, effect, signal } from "@preact/signals";
import { type CellState, type Marks, pointOf, stateOf } from "../model/draft.js";
import { draft, edit, marks } from "./maze.js";
import { mistake } from "./messages.js";

/** The tools, in the order of their number keys. */
export const TOOLS = ["ends", "wall", "erase", "terrain", "portal", "avoid"] as const;
/** One of {@link TOOLS}. */
export type Tool = (typeof TOOLS)[number];

/** The tool in hand. */
export const tool = signal<Tool>("ends");
/** The side of the square that walls, terrain and erasing cover. */
export const brush = signal(1);
/** The cost that the terrain tool paints. */
export const terrainCost = signal(5);
/** The cell of an end that has been picked up, or of the first half of a portal. Otherwise -1. */
export const held = signal(-1);
/** The keyboard's cursor. */
export const cursor = signal(0);
/** Whether the keyboard is in use on the board. */
export const isCursorShown = signal(false);
/** The cell being pointed at, by either the pointer or the cursor, and in which pane. */
export const pointed = signal<{ cell: number; pane: number } | null>(null);

/** `(row, col)`. */
export function labelOf(cell: number): string {
  const { row, col } = pointOf(draft.value, cell);
  return `(${row}, ${col})`;
}

/** The letter of the end that stands on a cell, if one does. */
export function letterAt(cell: number): "A" | "B" | undefined {
  if (marks.value.start === cell) return "A";
  return marks.value.ends.includes(cell) ? "B" : undefined;
}

/** Whether the tool works along a drag, and not a click at a time. */
export function isBrush(name: Tool): boolean {
  return name !== "ends" && name !== "portal";
}

/** Whether the tool covers a square as wide as the brush. */
export function usesBrushWidth(name: Tool): boolean {
  return isBrush(name) && name !== "avoid";
}

function editMarks(changes: Partial<Marks>): void {
  edit({ cells: [], marks: { ...marks.value, ...changes } });
}

function refuse(text: string): void {
  mistake.value = { text };
}

/** Moves the end on one cell to another, if that is free. Returns whether it did. */
export function moveEnd(from: number, to: number): boolean {
  if (draft.value.walls[to] || letterAt(to)) return false;
  const { start, ends } = marks.value;
  editMarks(start === from ? { start: to } : { ends: ends.map((end) => (end === from ? to : end)) });
  return true;
}

function placeEnd(cell: number): void {
  const { start, ends } = marks.value;
  const letter = letterAt(cell);
  if (letter && (start < 0 || ends.length === 0)) refuse(`${letter} is already there. Click another free cell.`);
  else if (letter) held.value = held.value === cell ? -1 : cell;
  else if (draft.value.walls[cell]) refuse(`${labelOf(cell)} is an obstacle. Click a free cell.`);
  else if (held.value >= 0) moveEnd(held.value, cell);
  else editMarks(start < 0 ? { start: cell } : { ends: [cell, ...ends.slice(1)] });
}

function placePortal(cell: number): void {
  const other = held.value;
  if (draft.value.walls[cell]) refuse(`${labelOf(cell)} is an obstacle. A portal needs a free cell.`);
  else if (other < 0 || other === cell) held.value = other < 0 ? cell : -1;
  else {
    const pair = [cell, other];
    const others = marks.value.links.filter(({ from, to }) => !(pair.includes(from) && pair.includes(to)));
    editMarks({ links: [...others, { from: other, to: cell, cost: 1 }, { from: cell, to: other, cost: 1 }] });
  }
}

/** The cells under a square brush that is drawn straight from one cell to another, leaving no diagonal gap. */
function cellsAlong(from: number, to: number, width: number): Set<number> {
  const { rows, cols } = draft.value;
  const [first, last] = [pointOf(draft.value, from), pointOf(draft.value, to)];
  const [down, across] = [last.row - first.row, last.col - first.col];
  const steps = Math.abs(down) + Math.abs(across);
  const reach = width >> 1;
  const cells = new Set<number>();
  const cover = (top: number, left: number, bottom: number, right: number): void => {
    for (let row = Math.max(0, top); row <= Math.min(rows - 1, bottom); row++) {
      for (let col = Math.max(0, left); col <= Math.min(cols - 1, right); col++) cells.add(row * cols + col);
    }
  };
  let { row, col } = first;
  cover(row - reach, col - reach, row + reach, col + reach);
  // After the first square, each step adds only the brush's leading edge.
  for (let step = 1; step <= steps; step++) {
    if (Math.abs(row - first.row) < Math.round((Math.abs(down) * step) / steps)) {
      row += Math.sign(down);
      cover(row + Math.sign(down) * reach, col - reach, row + Math.sign(down) * reach, col + reach);
    } else {
      col += Math.sign(across);
      cover(row - reach, col + Math.sign(across) * reach, row + reach, col + Math.sign(across) * reach);
    }
  }
  return cells;
}

/** A thin wall is recorded in the cells on both sides of it, so erasing reaches one cell further. */
function facingThinWalls(erased: Set<number>): CellState[] {
  const { cols, thinWalls } = draft.value;
  if (!thinWalls) return [];
  const offsets = [-cols, -1, cols, 1];
  const beside = new Set([...erased].flatMap((cell) => offsets.map((offset) => cell + offset)));
  return [...beside]
    .filter((cell) => thinWalls[cell] > 0 && !erased.has(cell))
    .map((cell) => {
      const opened = offsets.reduce((sides, offset, side) => sides | (Number(erased.has(cell + offset)) << side), 0);
      return { ...stateOf(draft.value, cell), thinWalls: thinWalls[cell] & ~opened };
    });
}

function commit(wanted: CellState[], changes?: Partial<Marks>): void {
  const cells = wanted.filter(({ cell, wall, cost, thinWalls }) => {
    const now = stateOf(draft.value, cell);
    return now.wall !== wall || now.cost !== cost || now.thinWalls !== thinWalls;
  });
  if (cells.length > 0 || changes) edit({ cells, marks: changes && { ...marks.value, ...changes } });
}

/** Uses the brush in hand along a line. */
export function paint(from: number, to: number): void {
  const { start, ends, links, avoid } = marks.value;
  const cells = cellsAlong(from, to, usesBrushWidth(tool.value) ? brush.value : 1);
  const turnedInto = (changes: Partial<CellState>): CellState[] =>
    Array.from(cells, (cell) => Object.assign(stateOf(draft.value, cell), changes));

  if (tool.value === "terrain") {
    commit(turnedInto({ cost: terrainCost.value }).filter(({ wall }) => !wall));
  } else if (tool.value === "erase") {
    const kept = {
      links: links.filter((link) => !cells.has(link.from) && !cells.has(link.to)),
      avoid: avoid.filter((cell) => !cells.has(cell)),
    };
    const hitMarks = kept.links.length < links.length || kept.avoid.length < avoid.length;
    commit([...turnedInto({ wall: 0, cost: 1, thinWalls: 0 }), ...facingThinWalls(cells)], hitMarks ? kept : undefined);
  } else {
    for (const cell of [start, ...ends, ...(tool.value === "avoid" ? avoid : [])]) cells.delete(cell);
    const floor = [...cells].filter((cell) => !draft.value.walls[cell]);
    if (tool.value === "wall") commit(turnedInto({ wall: 1 }));
    else if (floor.length > 0) editMarks({ avoid: [...avoid, ...floor] });
  }
}

/** Does what a click on a cell does with the tool in hand. */
export function act(cell: number): void {
  batch(() => {
    mistake.value = null;
    const letter = letterAt(cell);
    if (tool.value === "ends") placeEnd(cell);
    else if (tool.value === "portal") placePortal(cell);
    else if (letter && (tool.value === "wall" || tool.value === "avoid")) refuse(`${letter} is there. Move it first.`);
    else paint(cell, cell);
  });
}

// Whatever was held is let go once it has been used, or its tool is put down.
effect(() => {
  marks.value;
  tool.value;
  held.value = -1;
});

effect(() => {
  draft.value;
  cursor.value = 0;
  pointed.value = null;
});

// A new maze with no start is waiting for one, whichever tool was last in hand.
effect(() => {
  if (draft.value.marks.start < 0) tool.value = "ends";
});
