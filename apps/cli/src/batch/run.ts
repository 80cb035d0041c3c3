import { setImmediate as giveWay, setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Maze } from "@gridway/core";
import { CommandError, reasonOf } from "../failure.js";
import { answererFor, finished, type Job, work } from "./job.js";
import type { Plan } from "./plan.js";

/** How long this thread works before it reports progress and looks for failures. */
const SLICE_MS = 100;

/** Answers every query of a job, on this thread and as many more as the plan has. */
export async function runJob(maze: Maze, job: Job, plan: Plan, onProgress: (done: number) => void): Promise<void> {
  const workers: Worker[] = [];
  let failure: string | undefined;
  try {
    const workerData = plan.threads > 1 && { data: maze.toData(), method: plan, job };
    while (workers.length < plan.threads - 1) {
      const worker = new Worker(new URL("worker.js", import.meta.url), { workerData });
      worker.on("error", (error) => {
        failure ??= reasonOf(error);
      });
      worker.on("exit", (code) => {
        if (code !== 0) failure ??= `it stopped with code ${code}`;
      });
      workers.push(worker);
    }
    const answer = answererFor(maze, plan);
    let isAllClaimed = false;
    while (finished(job) < job.costs.length) {
      onProgress(finished(job));
      isAllClaimed ||= work(job, answer, performance.now() + SLICE_MS);
      await (isAllClaimed ? sleep(2) : giveWay());
      if (failure) throw new CommandError(`a worker thread failed (${failure}); --threads 1 runs without them`);
    }
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
