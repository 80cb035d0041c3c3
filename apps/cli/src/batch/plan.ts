import { availableParallelism, totalmem } from "node:os";
import type { MazeData } from "@gridway/core";

/** How a batch is being run. */
export interface Plan {
  readonly prepared: boolean;
  readonly threads: number;
}

/** What the user has settled. The rest is chosen as the batch goes. */
export interface Choices {
  prepare?: boolean;
  threads?: number;
}

/** How a batch is going. */
export interface Pace {
  cells: number;
  spentMs: number;
  /** How long the rest would take on one thread, at the best rate so far. */
  remainingMs: number;
  /** What preparing took, or before that what it is likely to take. */
  prepareMs: number;
}

// Round figures. They decide only how soon the answers come, never what they are.
const PREPARE_MS = { warmingUp: 300, aCell: 0.0005, aCorner: 0.03 };
const PREPARED_SPEED_UP = 4;
const THREAD_START_MS = 150;
const THREAD_BYTES_A_CELL = 120;

/** Roughly what preparing will take. Most of it goes on the outer corners of walls, where paths can turn. */
export function likelyPrepareMs({ rows, cols, walls }: MazeData): number {
  let corners = 0;
  for (let row = 1; row < rows; row++) {
    for (let cell = row * cols + 1; cell < (row + 1) * cols; cell++) {
      if (walls[cell] + walls[cell - 1] + walls[cell - cols] + walls[cell - cols - 1] === 1) corners++;
    }
  }
  return PREPARE_MS.warmingUp + PREPARE_MS.aCell * walls.length + PREPARE_MS.aCorner * corners;
}

/** The first queries run on cold code and overstate the rest, so a close call waits for more of them. */
function pays(savedMs: number, costMs: number, { spentMs }: Pace): boolean {
  return savedMs > costMs * (spentMs < 100 + costMs / 4 ? 20 : 1.5);
}

function worthwhileThreads(workMs: number, prepared: boolean, pace: Pace): number {
  const most = Math.min(availableParallelism(), totalmem() / 2 / (pace.cells * THREAD_BYTES_A_CELL));
  // Each thread prepares for itself before it can help.
  const startMs = THREAD_START_MS + (prepared ? pace.prepareMs : 0);
  let threads = 1;
  while (threads + 1 <= most && pays(workMs / (threads + 1), startMs, pace)) threads++;
  return threads;
}

/** The plan to go on with. It never takes back preparation or a thread. */
export function revise(plan: Plan, pace: Pace, choices: Choices): Plan {
  const threadsFor = (workMs: number, prepared: boolean): number =>
    choices.threads ?? Math.max(plan.threads, worthwhileThreads(workMs, prepared, pace));
  const threads = threadsFor(pace.remainingMs, plan.prepared);
  if (plan.prepared) return { prepared: true, threads };
  const preparedMs = pace.remainingMs / PREPARED_SPEED_UP;
  const prepared = choices.prepare ?? pays((pace.remainingMs - preparedMs) / threads, pace.prepareMs, pace);
  return { prepared, threads: prepared ? threadsFor(preparedMs, true) : threads };
}
