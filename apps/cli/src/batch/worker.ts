// The entry point of a worker thread.
import { workerData } from "node:worker_threads";
import { Maze, type MazeData } from "@gridway/core";
import type { Job } from "./job.js";
import { Shift } from "./shift.js";

const { data, job } = workerData as { data: MazeData; job: Job };
const shift = new Shift(Maze.fromData(data), job);
while (shift.workSlice());
