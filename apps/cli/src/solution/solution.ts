import {
  chokepoints,
  createSearch,
  type Maze,
  type Position,
  type Result,
  type SolveOptions,
  shortestPaths,
  smooth,
  type Trace,
  TraceKind,
} from "@gridway/core";
import type { WorldFrame } from "@gridway/formats";
import type { Query } from "../query.js";

/** What is wanted beyond the path. */
export interface Wishes extends Pick<SolveOptions, "algorithm" | "maxExpansions"> {
  smooth?: boolean;
  count?: boolean;
  chokepoints?: boolean;
  trace?: boolean;
  /** Report places in this frame's metres. */
  world?: WorldFrame;
}

/** All that `solve` found out. What was not asked for is absent. */
export interface Solution {
  maze: Maze;
  query: Query;
  result: Result;
  world?: WorldFrame;
  trace?: Trace;
  /** `null` where there is no path. */
  smoothed?: Position[] | null;
  count?: bigint;
  chokepoints?: Position[];
}

/** Puts a query, and the further questions about it, to the library. */
export function findSolution(maze: Maze, query: Query, wishes: Wishes): Solution {
  const { algorithm, maxExpansions, trace, world } = wishes;
  const search = createSearch(maze, { ...query, algorithm, maxExpansions, trace });
  const result = search.advance(Infinity) as Result;
  const solution: Solution = { maze, query, result, world, trace: search.trace };
  if (wishes.smooth) solution.smoothed = result.path && smooth(maze, result.path);
  if (wishes.count) solution.count = shortestPaths(maze, query).count;
  if (wishes.chokepoints) {
    const { from, to, within, moves, cutCorners, size, avoid } = query;
    solution.chokepoints = chokepoints(maze, { from, to, within, moves, cutCorners, size, avoid });
  }
  return solution;
}

/** The cells that a search took up. */
export function exploredCells({ kinds, cells }: Trace): Int32Array {
  return cells.filter((_, event) => kinds[event] === TraceKind.expand || kinds[event] === TraceKind.expandBack);
}
