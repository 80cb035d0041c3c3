// Builds and solves one large maze in a process of its own, so that the peak memory is that maze's alone.
import { solve } from "@gridway/core";
import { type Shape, shapes } from "./shapes.js";

const [shape, side] = process.argv.slice(2);
const started = performance.now();
const { maze, cost } = shapes[shape as Shape](Number(side));
const { path } = solve(maze);
if (path?.cells.length !== cost + 1) throw new Error(`expected ${cost} steps, not ${path?.steps}`);
const megabytes = (process.resourceUsage().maxRSS * 1024) / 1e6;
console.log(JSON.stringify({ milliseconds: performance.now() - started, megabytes }));
