import { checkCount, checkFlag, checkKeys } from "./checks.js";
import { GridwayError } from "./error.js";
import { now } from "./host.js";
import type { Maze } from "./maze/maze.js";
import { blockedEnd, PATH_KEYS, type PathOptions, parseQuery, type Query } from "./search/query.js";
import type { Result } from "./search/result.js";
import { Rules } from "./search/rules.js";
import type { Solver } from "./search/solver.js";
import { Recorder, type Trace } from "./search/trace.js";
import { type AlgorithmName, objectionTo, solverNamed } from "./solvers/choose.js";
import { Closest } from "./solvers/closest.js";
import { featuresNeeded } from "./solvers/features.js";
import type { SolverRow } from "./solvers/table.js";

/** Options of {@link solve}. */
export interface SolveOptions extends PathOptions {
  /** Default `"auto"`. */
  algorithm?: AlgorithmName;
  /** Stop with `"gave-up"` after this many expansions. Default: no limit, but 2,000,000 for backtracking. */
  maxExpansions?: number;
}

/** Options of {@link createSearch}. */
export interface SearchOptions extends SolveOptions {
  /** Record what the search does, for animation. */
  trace?: boolean;
}

/** A search that goes only as far as it is told. */
export interface Search {
  /** Does up to this many more expansions. Gives the result, or `undefined` while there is more to do. */
  advance(expansions: number): Result | undefined;
  /** The events so far, if `trace` was asked for. */
  readonly trace: Trace | undefined;
}

export const SOLVE_KEYS = [...PATH_KEYS, "algorithm", "maxExpansions"];

/**
 * Finds a cheapest path. Having none is a result, and only wrong use throws.
 *
 * @example
 * const { status, path } = solve(new Maze(["S.#", "..E"]), { moves: 8 });
 */
export function solve(maze: Maze, options: SolveOptions = {}): Result {
  checkKeys(options, SOLVE_KEYS, "solve");
  return new PausableSearch(maze, options).advance(Infinity) as Result;
}

/** The search that {@link solve} would run, to be advanced a little at a time. Editing the maze ends it. */
export function createSearch(maze: Maze, options: SearchOptions = {}): Search {
  checkKeys(options, [...SOLVE_KEYS, "trace"], "createSearch");
  return new PausableSearch(maze, options, checkFlag("trace", options.trace) ? new Recorder() : undefined);
}

/** Why `options.algorithm` can't honour this maze and these options, or `undefined` if it can. It needs no ends. */
export function whyUnsupported(maze: Maze, options: SolveOptions): string | undefined {
  checkKeys(options, SOLVE_KEYS, "whyUnsupported");
  const needed = featuresNeeded(new Rules(maze, options), options);
  return objectionTo(solverNamed(options.algorithm ?? "auto", needed), needed);
}

export class PausableSearch implements Search {
  readonly trace: Recorder | undefined;
  private readonly query: Query;
  private readonly algorithmRow: SolverRow;
  private readonly budget: number;
  private readonly version: number;
  private solver: Solver | undefined = undefined;
  private result: Result | undefined = undefined;
  private elapsedMs = 0;

  constructor(maze: Maze, options: SolveOptions, trace?: Recorder) {
    const { algorithm = "auto", maxExpansions } = options;
    this.query = parseQuery(maze, options);
    const needed = featuresNeeded(this.query.rules, options);
    this.algorithmRow = solverNamed(algorithm, needed);
    const objection = objectionTo(this.algorithmRow, needed);
    if (objection) throw new GridwayError("unsupported", objection, { option: "algorithm" });
    this.budget =
      maxExpansions === undefined ? (this.algorithmRow.budget ?? Infinity) : checkCount("maxExpansions", maxExpansions);
    this.version = this.query.rules.base.version;
    this.trace = trace;
  }

  advance(expansions: number): Result | undefined {
    checkCount("expansions", expansions);
    if (this.result) return this.result;
    const { rules } = this.query;
    if (rules.base.version !== this.version) {
      throw new GridwayError("maze-changed", "the maze was edited while this search was paused; start a new search");
    }
    const started = now();
    const result = rules.apply(() => this.work(expansions));
    this.elapsedMs += now() - started;
    if (result) result.stats.elapsedMs = this.elapsedMs;
    this.result = result;
    return result;
  }

  private work(expansions: number): Result | undefined {
    const query = this.query;
    const { name: algorithm, create } = this.algorithmRow;
    if (!this.solver) {
      const status = blockedEnd(query);
      if (status) return { status, path: null, algorithm, stats: { expanded: 0, elapsedMs: 0 } };
      this.solver = query.closest ? new Closest(query, this.trace, create) : create(query, this.trace);
    }
    const solver = this.solver;
    const done = solver.run(Math.min(this.budget, solver.expanded + expansions));
    if (!done && solver.expanded < this.budget) return undefined;

    const { route: path, expanded } = solver;
    const stats = { expanded, elapsedMs: 0, ...solver.finish() };
    this.solver = undefined;
    if (!path) return { status: done ? "unreachable" : "gave-up", path: null, algorithm, stats };
    return { status: query.goal.contains(path.cells[path.steps]) ? "found" : "closest", path, algorithm, stats };
  }
}
