import { invalidOption } from "../checks.js";
import { describeFeature, type Feature } from "./features.js";
import { type SolverRow, solvers } from "./table.js";

/** The name of an algorithm, or `"auto"` for the fastest that is exact for the maze and options. */
export type AlgorithmName = "auto" | (typeof solvers)[number]["name"];

/** A row of {@link algorithms}. */
export interface AlgorithmInfo {
  readonly name: Exclude<AlgorithmName, "auto">;
  /** One line on what it does. */
  readonly description: string;
  /** Whether its path is always a cheapest one. */
  readonly shortest: boolean;
  readonly supports: readonly Feature[];
}

/** Every algorithm, for menus and help. */
export const algorithms: readonly AlgorithmInfo[] = /* @__PURE__ */ solvers.map(
  ({ name, description, shortest, supports }) => ({
    name,
    description,
    shortest,
    supports: [...supports],
  }),
);

type Row = (typeof solvers)[number];

/** The row for a name, whether or not it supports what is needed. */
export function solverNamed(name: AlgorithmName, needed: readonly Feature[]): Row {
  for (const row of solvers) {
    if (name === "auto" ? row.shortest && !firstLacking(row, needed) : row.name === name) return row;
  }
  throw invalidOption("algorithm", `one of auto, ${solvers.map((row) => row.name).join(", ")}`, name);
}

/** Why a solver can't be used, naming one that can. */
export function objectionTo(row: SolverRow, needed: readonly Feature[]): string | undefined {
  const lacking = firstLacking(row, needed);
  return lacking && `${row.name} can't handle ${describeFeature(lacking)}; ${solverNamed("auto", needed).name} can`;
}

function firstLacking(row: SolverRow, needed: readonly Feature[]): Feature | undefined {
  return needed.find((feature) => !row.supports.includes(feature));
}
