import { availableParallelism, totalmem } from "node:os";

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
  /** How long the rest would take on one thread, at the latest rate. */
  remainingMs: number;
  /** What preparing took, or 0 before that. */
  prepareMs: number;
}

// Round figures. They decide only how soon the answers come, never what they are.
const PREPARE_MS = { fixed: 50, aCell: 0.002 };
const MOST_PREPARED_CELLS = 4096 * 4096;
const PREPARED_SPEED_UP = 10;
const THREAD_START_MS = 150;
const THREAD_BYTES_A_CELL = 120;

/** The first queries run on cold code and overstate the rest, so a close call waits for more of them. */
function pays(savedMs: number, costMs: number, { spentMs }: Pace): boolean {
  return savedMs > costMs * (spentMs < 100 + costMs / 4 ? 20 : 1.5);
}

function worthwhileThreads(workMs: number, pace: Pace): number {
  const most = Math.min(availableParallelism(), totalmem() / 2 / (pace.cells * THREAD_BYTES_A_CELL));
  // Each thread prepares for itself before it can help.
  const startMs = THREAD_START_MS + pace.prepareMs;
  let threads = 1;
  while (threads + 1 <= most && pays(workMs / (threads + 1), startMs, pace)) threads++;
  return threads;
}

/** The plan to go on with. It never takes back preparation or a thread. */
export function revise(plan: Plan, pace: Pace, choices: Choices): Plan {
  const threadsFor = (workMs: number): number =>
    choices.threads ?? Math.max(plan.threads, worthwhileThreads(workMs, pace));
  const threads = threadsFor(pace.remainingMs);
  if (plan.prepared) return { prepared: true, threads };
  const costMs = PREPARE_MS.fixed + PREPARE_MS.aCell * pace.cells;
  const wouldPay = pace.cells <= MOST_PREPARED_CELLS && pays(pace.remainingMs / threads, costMs, pace);
  const prepared = choices.prepare ?? wouldPay;
  return { prepared, threads: prepared ? threadsFor(pace.remainingMs / PREPARED_SPEED_UP) : threads };
}
