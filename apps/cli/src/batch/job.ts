import { type AlgorithmName, type Maze, prepare, type Result, solve } from "@gridway/core";
import type { ScenarioRow } from "@gridway/formats";

/** The cost of a query that has no path. */
export const NO_PATH = -1;

const [CLAIMED, FINISHED] = [0, 1];

/**
 * Queries on one maze, in memory that threads share. Each thread claims the next query and writes its answer in that
 * query's place, so all stay busy to the end and the answers are in input order.
 */
export interface Job {
  /** Four numbers a query: the row and column of its start, then of its end. */
  readonly ends: Int32Array;
  readonly costs: Float64Array;
  readonly micros: Float64Array;
  readonly counters: Int32Array;
}

/** How queries are answered. */
export interface Method {
  readonly algorithm: AlgorithmName;
  readonly prepared: boolean;
}

/** Answers one query. */
export type Answerer = (query: Pick<ScenarioRow, "from" | "to">) => Result;

/** A job with nothing done. */
export function createJob(rows: readonly ScenarioRow[]): Job {
  const ends = new Int32Array(new SharedArrayBuffer(16 * rows.length));
  for (const [index, { from, to }] of rows.entries()) ends.set([from.row, from.col, to.row, to.col], 4 * index);
  const perQuery = (): Float64Array => new Float64Array(new SharedArrayBuffer(8 * rows.length));
  return { ends, costs: perQuery(), micros: perQuery(), counters: new Int32Array(new SharedArrayBuffer(8)) };
}

/** Sets a method up on a maze. A scenario's lengths are for 8 moves with no cutting of corners. */
export function answererFor(maze: Maze, { algorithm, prepared }: Method): Answerer {
  const router = prepared ? prepare(maze, { moves: 8 }) : undefined;
  if (router) return ({ from, to }) => router.solve({ from, to });
  return ({ from, to }) => solve(maze, { from, to, moves: 8, algorithm });
}

/** Answers queries until none is left to claim (true), or until `performance.now()` passes the deadline (false). */
export function work({ ends, costs, micros, counters }: Job, answer: Answerer, deadline = Infinity): boolean {
  for (let started = performance.now(); started < deadline; ) {
    const index = Atomics.add(counters, CLAIMED, 1);
    if (index >= costs.length) return true;
    const at = 4 * index;
    const { path } = answer({
      from: { row: ends[at], col: ends[at + 1] },
      to: { row: ends[at + 2], col: ends[at + 3] },
    });
    const ended = performance.now();
    costs[index] = path?.cost ?? NO_PATH;
    micros[index] = 1000 * (ended - started);
    started = ended;
    Atomics.add(counters, FINISHED, 1);
  }
  return false;
}

/** How many answers are in. */
export function finished({ counters }: Job): number {
  return Atomics.load(counters, FINISHED);
}
