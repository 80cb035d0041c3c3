import { checkFlag, checkNonNegative } from "../checks.js";
import { GridwayError } from "../error.js";
import { Maze } from "../maze/maze.js";
import { cellAt, cellsAt, type Point } from "../maze/point.js";
import { Goal } from "./goal.js";
import { MOVE_KEYS, type MoveOptions, Rules } from "./rules.js";
import { upTo } from "./tolerance.js";

/** Where a route begins and ends, and how it moves. */
export interface RouteOptions extends MoveOptions {
  /** Default: the maze's start. */
  from?: Point;
  /** Default: the maze's ends. Of several, the cheapest wins. */
  to?: Point | readonly Point[];
  /** Stop at the cheapest cell within this straight-line distance of the end, which may be a wall. */
  within?: number;
}

/** Which routes count as answers. */
export interface PathOptions extends RouteOptions {
  /** If the end is sealed off or a wall, go to the reachable cell nearest to it, with status `"closest"`. */
  closest?: boolean;
  /** Of all the cheapest paths, take one with the fewest turns. */
  fewestTurns?: boolean;
  /** An end that costs more than this is `"unreachable"`. */
  maxCost?: number;
}

export const ROUTE_KEYS = ["from", "to", ...MOVE_KEYS, "within"];
export const PATH_KEYS = [...ROUTE_KEYS, "closest", "fewestTurns", "maxCost"];

/** Checked {@link PathOptions}: all that a solver is told. */
export interface Query {
  readonly rules: Rules;
  readonly start: number;
  readonly goal: Goal;
  readonly closest: boolean;
  readonly fewestTurns: boolean;
  /** The most that a route may cost, with room for rounding. */
  readonly costLimit: number;
}

export function costLimitOf(maxCost: number | undefined): number {
  return maxCost === undefined ? Infinity : upTo(checkNonNegative("maxCost", maxCost));
}

export function parseQuery(maze: Maze, options: PathOptions, rules = new Rules(maze, options)): Query {
  const { from, to, within } = options;
  const contents = Maze.contentsOf(maze);
  const start = from === undefined ? contents.start : cellAt(rules.grid, from, "start");
  const ends = to === undefined ? [...contents.ends] : cellsAt(rules.grid, to, "end");
  if (start < 0) {
    throw new GridwayError("no-start", "the maze has no start: mark one with S, or pass from", { option: "from" });
  }
  if (ends.length === 0) {
    const message = to === undefined ? "the maze has no end: mark one with E, or pass to" : "to is an empty list";
    throw new GridwayError("no-end", message, { option: "to" });
  }
  return {
    rules,
    start,
    goal: new Goal(rules.grid, ends, within === undefined ? 0 : checkNonNegative("within", within)),
    closest: checkFlag("closest", options.closest),
    fewestTurns: checkFlag("fewestTurns", options.fewestTurns),
    costLimit: costLimitOf(options.maxCost),
  };
}

/** Why a query is answered without a search, if it is. */
export function blockedEnd({ rules, start, goal, closest }: Query): "start-blocked" | "end-blocked" | undefined {
  const { walls } = rules.grid;
  if (walls[start]) return "start-blocked";
  return !closest && goal.reach === 0 && goal.ends.every((end) => walls[end]) ? "end-blocked" : undefined;
}
