import { estimateFor } from "../search/estimate.js";
import type { FrontierOptions } from "../search/frontier.js";
import type { Query } from "../search/query.js";
import type { Solver, SolverFactory } from "../search/solver.js";
import { AllCheapest } from "./all-cheapest.js";
import { Backtracking } from "./backtracking.js";
import { BestFirst } from "./best-first.js";
import { Bidirectional } from "./bidirectional.js";
import { BreadthFirst } from "./breadth-first.js";
import { DepthFirst } from "./depth-first.js";
import { ALL_FEATURES, type Feature } from "./features.js";
import { EightWayJumps } from "./jps/eight-way.js";
import { FourWayJumps } from "./jps/four-way.js";

export interface SolverRow<Name extends string = string> {
  readonly name: Name;
  readonly description: string;
  readonly shortest: boolean;
  readonly supports: readonly Feature[];
  /** @internal The default for `maxExpansions`, if the algorithm can take too long without one. */
  readonly budget?: number;
  /** @internal */
  readonly create: SolverFactory;
}

function allBut(...features: Feature[]): Feature[] {
  return ALL_FEATURES.filter((feature) => !features.includes(feature));
}

function cheapestFirst(query: Query, options: FrontierOptions): Solver {
  return query.fewestTurns ? new AllCheapest(query, options) : new BestFirst(query, options);
}

/** Keeps each row's name as a type, and nothing else of it. */
function table<Name extends string>(rows: readonly SolverRow<Name>[]): readonly SolverRow<Name>[] {
  return rows;
}

/** Every algorithm, fastest first: `"auto"` takes the first that is shortest and supports the query. */
export const solvers = table([
  {
    name: "jps",
    description: "Jump point search: leaps to the cells where a path may turn",
    shortest: true,
    supports: ["diagonals", "maxCost"],
    create: (query, trace) => new (query.rules.rule === "straight" ? FourWayJumps : EightWayJumps)(query, trace),
  },
  {
    name: "astar",
    description: "A*: tries first the cells that promise the cheapest path",
    shortest: true,
    supports: ALL_FEATURES,
    create: (query, trace) => cheapestFirst(query, { costLimit: query.costLimit, estimate: estimateFor(query), trace }),
  },
  {
    name: "bfs",
    description: "Breadth-first search: spreads one step at a time",
    shortest: true,
    supports: ["links", "thinWalls", "maxCost"],
    create: (query, trace) => new BreadthFirst(query, trace),
  },
  {
    name: "dijkstra",
    description: "Dijkstra's algorithm: spreads in order of cost",
    shortest: true,
    supports: ALL_FEATURES,
    create: (query, trace) => cheapestFirst(query, { costLimit: query.costLimit, trace }),
  },
  {
    name: "bidirectional",
    description: "Spreads from both ends until they meet",
    shortest: true,
    supports: allBut("fewestTurns"),
    create: (query, trace) => new Bidirectional(query, trace),
  },
  {
    name: "backtracking",
    description: "Extends one route at a time, and backs up when it is too long or touches itself",
    shortest: true,
    supports: allBut("fewestTurns"),
    budget: 2_000_000,
    create: (query, trace) => new Backtracking(query, trace),
  },
  {
    name: "greedy",
    description: "Greedy search: heads for the end at any cost",
    shortest: false,
    supports: allBut("maxCost", "fewestTurns"),
    create: (query, trace) =>
      new BestFirst(query, { costLimit: Infinity, estimate: estimateFor(query), order: "greedy", trace }),
  },
  {
    name: "dfs",
    description: "Depth-first search: goes on until it is stuck, then backs up",
    shortest: false,
    supports: allBut("maxCost", "fewestTurns"),
    create: (query, trace) => new DepthFirst(query, trace),
  },
]);
