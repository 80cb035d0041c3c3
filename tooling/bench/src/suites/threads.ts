import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeMaze } from "@gridway/formats";
import { generate } from "@gridway/generator";
import { scatteredTrips, withCosts } from "../courses.js";
import { millisecondsOf } from "../measure.js";
import { figure, printTable, times } from "../report.js";

const COMMAND = fileURLToPath(new URL("../../../apps/cli/dist/gridway.js", import.meta.url));
const SIDE = 512;
const REPEATS = 500;
/** The best round counts, as one busy spell can outweigh what a thread gains. */
const ROUNDS = 3;

/** `gridway scen` on a long batch, as a whole process, with one thread and with one a core. */
export async function threads(): Promise<void> {
  const maze = generate({ rows: SIDE, cols: SIDE, seed: 1 });
  const lines = withCosts(maze, scatteredTrips(maze), 8).map(
    ({ from, to, cost }) => `0 batch.map ${SIDE} ${SIDE} ${from.col} ${from.row} ${to.col} ${to.row} ${cost}\n`,
  );
  const folder = mkdtempSync(join(tmpdir(), "gridway-bench-"));
  try {
    const scenario = join(folder, "batch.map.scen");
    writeFileSync(join(folder, "batch.map"), (await writeMaze(maze, { name: "batch.map" })).bytes);
    writeFileSync(scenario, `version 1\n${lines.join("").repeat(REPEATS)}`);
    const counts = [1, availableParallelism()];
    const timeWith = (count: number): number =>
      millisecondsOf(() => execFileSync(process.execPath, [COMMAND, "scen", scenario, "--threads", `${count}`]));
    const rounds = Array.from({ length: ROUNDS }, () => counts.map(timeWith));
    const spans = counts.map((_, at) => Math.min(...rounds.map((round) => round[at])));
    printTable(
      `gridway scen: ${figure(lines.length * REPEATS)} rows on ${SIDE}×${SIDE} random obstacles, best of ${ROUNDS}`,
      ["Threads", "Seconds", "Speed-up"],
      counts.map((count, at) => [`${count}`, figure(spans[at] / 1000), times(spans[0] / spans[at])]),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
