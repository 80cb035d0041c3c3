// The entry point of a worker thread.
import { workerData } from "node:worker_threads";
import { type MazeData, mazeFromData } from "@gridway/core";
import type { Job } from "./job.js";
import { Shift } from "./shift.js";

const { data, job } = workerData as { data: MazeData; job: Job };
const shift = new Shift(mazeFromData(data), job);
while (shift.workSlice());
