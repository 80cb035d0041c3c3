import { availableParallelism, totalmem } from "node:os";
import type { AlgorithmName, Maze } from "@gridway/core";
import type { ScenarioRow } from "@gridway/formats";
import { answererFor, type Method } from "./job.js";

/** How a batch will be run. */
export interface Plan extends Method {
  readonly threads: number;
}

/** What the user has settled. The rest is chosen. */
export interface Choices {
  algorithm?: AlgorithmName;
  prepare?: boolean;
  threads?: number;
}

// Round figures from the benchmark maps. They decide only how soon the answers come, never what they are.
const PREPARE_MS_A_CELL = 0.002;
const PREPARED_SPEED_UP = 10;
const THREAD_START_MS = 200;
const THREAD_BYTES_A_CELL = 120;

const MOST_SAMPLES = 48;
const SAMPLING_MS = 40;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** How long the rows would take on one thread with nothing prepared, from a few of them. */
function estimateMs(maze: Maze, rows: readonly ScenarioRow[], algorithm: AlgorithmName): number {
  const answer = answererFor(maze, { algorithm, prepared: false });
  const times: number[] = [];
  let deadline = Infinity;
  while (times.length < Math.min(MOST_SAMPLES, rows.length / 8) && performance.now() < deadline) {
    // Scenarios are sorted by length. Steps of the golden ratio spread evenly over them, however soon they stop.
    const row = rows[Math.floor(((times.length * GOLDEN_RATIO + 0.5) % 1) * rows.length)];
    times.push(answer(row).stats.elapsedMs);
    if (times.length === 4) deadline = performance.now() + SAMPLING_MS;
  }
  // The first half pay for set-up and for compiling the solver.
  const warm = times.slice(Math.floor(times.length / 2));
  return (rows.length * warm.reduce((sum, time) => sum + time, 0)) / warm.length;
}

/** The quickest way through some rows of one maze that honours the user's choices. */
export function planFor(maze: Maze, rows: readonly ScenarioRow[], choices: Choices): Plan {
  const { algorithm = "auto" } = choices;
  const cells = maze.rows * maze.cols;
  const mostThreads = Math.min(availableParallelism(), totalmem() / 2 / (cells * THREAD_BYTES_A_CELL));
  const plainMs = estimateMs(maze, rows, algorithm);
  const consider = (prepared: boolean): Plan & { ms: number } => {
    const workMs = prepared ? plainMs / PREPARED_SPEED_UP : plainMs;
    const worthwhile = Math.max(1, Math.floor(Math.min(mostThreads, workMs / THREAD_START_MS)));
    const threads = Math.min(rows.length, choices.threads ?? worthwhile);
    // Each thread prepares for itself, so more of them don't shorten that.
    return { algorithm, prepared, threads, ms: workMs / threads + (prepared ? cells * PREPARE_MS_A_CELL : 0) };
  };
  const [plain, prepared] = [consider(false), consider(true)];
  return (choices.prepare ?? (algorithm === "auto" && prepared.ms < plain.ms)) ? prepared : plain;
}
