import { setImmediate as giveWay, setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { type Maze, type MazeData, mazeToData } from "@gridway/core";
import { CommandError, reasonOf } from "../failure.js";
import { type Job, State } from "./job.js";
import { type Choices, likelyPrepareMs, type Plan, revise } from "./plan.js";
import { Shift } from "./shift.js";

function startWorker(data: MazeData, job: Job, onFailure: (reason: string) => void): Worker {
  return new Worker(new URL("worker.js", import.meta.url), { workerData: { data, job } })
    .on("error", (error) => onFailure(reasonOf(error)))
    .on("exit", (code) => code === 0 || onFailure(`it stopped with code ${code}`));
}

/**
 * Answers every query of a job. It begins on this thread, and prepares or starts others as soon as the rate shows
 * that they will pay. Gives the plan that it ended with.
 */
export async function runJob(
  maze: Maze,
  job: Job,
  choices: Choices,
  onProgress: (done: number, doing: string) => void,
): Promise<Plan> {
  const data = mazeToData(maze);
  const likelyMs = likelyPrepareMs(data);
  const [total, began, shift] = [job.costs.length, performance.now(), new Shift(maze, job)];
  const finished = (): number => Atomics.load(job.state, State.finished);
  const workers: Worker[] = [];
  const failures: string[] = [];
  let plan: Plan = { prepared: false, threads: 1 };
  try {
    for (let hasMore = true; finished() < total; ) {
      if (hasMore) {
        const [spentMs, remainingMs] = [performance.now() - began, (total - finished()) * shift.msAQuery];
        const pace = { cells: data.walls.length, spentMs, remainingMs, prepareMs: shift.prepareMs || likelyMs };
        plan = revise(plan, pace, shift.refusal ? { ...choices, prepare: false } : choices);
        Atomics.store(job.state, State.prepared, Number(plan.prepared));
        while (workers.length + 1 < plan.threads) workers.push(startWorker(data, job, (why) => failures.push(why)));
        onProgress(finished(), plan.prepared && shift.prepareMs === 0 ? "preparing" : "solving");
        hasMore = shift.workSlice();
        if (shift.refusal && choices.prepare) throw shift.refusal;
        if (shift.refusal) plan = { ...plan, prepared: false };
      }
      await (hasMore ? giveWay() : sleep(1));
      if (failures.length > 0) {
        throw new CommandError(`a worker thread failed (${failures[0]}); --threads 1 runs without them`);
      }
    }
    return plan;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
