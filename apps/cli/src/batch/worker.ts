// The entry point of a worker thread.
import { workerData } from "node:worker_threads";
import { Maze, type MazeData } from "@gridway/core";
import { answererFor, type Job, type Method, work } from "./job.js";

const { data, method, job } = workerData as { data: MazeData; method: Method; job: Job };
work(job, answererFor(Maze.fromData(data), method));
