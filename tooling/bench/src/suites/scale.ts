import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Maze, solve } from "@gridway/core";
import { generate } from "@gridway/generator";
import { scatteredTrips } from "../courses.js";
import { bytesHeld, microsEach } from "../measure.js";
import { figure, printTable } from "../report.js";
import { shapes } from "../shapes.js";

/** More than a search's stamps can count, so they wrap round on the way. */
const QUERY_COUNT = 1_100_000;
/** A process inherits its parent's peak memory, so a small one starts each run. */
const RELAY = 'child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: "inherit" })';

/** How time and memory grow with the maze, and with the number of queries. */
export async function scale(): Promise<void> {
  printTable(
    "Built from text and solved, as a whole process",
    ["Maze", "Million cells", "ms", "ns a cell", "Peak MB", "Bytes a cell"],
    Object.keys(shapes).flatMap((shape) => [1000, 3163, 4096, 10_000].map((side) => growth(shape, side))),
  );
  printTable("A 20-step query round a wall", ["Maze", "jps µs", "astar µs"], [64, 1000, 10_000].map(shortQuery));
  printTable("Memory held after many queries", ["Queries", "MB"], await leak());
}

function growth(shape: string, side: number): string[] {
  const script = fileURLToPath(new URL("scale-run.js", import.meta.url));
  const output = execFileSync(process.execPath, ["-e", RELAY, script, shape, `${side}`], { encoding: "utf8" });
  const { milliseconds, megabytes } = JSON.parse(output) as { milliseconds: number; megabytes: number };
  const millions = side ** 2 / 1e6;
  const figures = [millions, milliseconds, milliseconds / millions, megabytes, megabytes / millions];
  return [`${shape}, ${side}×${side}`, ...figures.map(figure)];
}

function shortQuery(side: number): string[] {
  const maze = Maze.empty(side, side);
  const middle = side >> 1;
  for (let row = middle - 3; row <= middle + 3; row++) maze.setWall({ row, col: middle });
  const [from, to] = [-6, 6].map((across) => ({ row: middle, col: middle + across }));
  const micros = microsEach(
    (["jps", "astar"] as const).map((algorithm) => (): unknown => solve(maze, { from, to, algorithm })),
  );
  return [`${side}×${side}`, ...micros.map(figure)];
}

async function leak(): Promise<string[][]> {
  const maze = generate({ rows: 32, cols: 32, seed: 1 });
  const trips = scatteredTrips(maze);
  const costs = trips.map((trip) => solve(maze, { ...trip, algorithm: "bfs" }).path?.cost);
  const rows: string[][] = [];
  for (let done = 1; done <= QUERY_COUNT; done++) {
    const at = done % trips.length;
    if (solve(maze, trips[at]).path?.cost !== costs[at]) throw new Error(`query ${done} got a wrong cost`);
    if (done === 100_000 || done === QUERY_COUNT) rows.push([figure(done), ((await bytesHeld()) / 1e6).toFixed(2)]);
  }
  return rows;
}
