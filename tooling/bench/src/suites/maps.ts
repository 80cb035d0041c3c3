import { writeFileSync } from "node:fs";
import { mazeToData } from "@gridway/core";
import { type Bar, barChart } from "../chart.js";
import type { Contender } from "../contenders/contender.js";
import { easyStar } from "../contenders/easystar.js";
import { plain, prepared } from "../contenders/gridway.js";
import { l1 } from "../contenders/l1.js";
import { ngraph } from "../contenders/ngraph.js";
import { pathfindingJs } from "../contenders/pathfinding-js.js";
import type { Course } from "../courses.js";
import { geometricMean } from "../measure.js";
import { checkExact, meanMicros, type Outcome, race, speedUp } from "../race.js";
import { figure, printTable, progress, times } from "../report.js";

const HEADLINERS = [prepared(8), plain(8), prepared(4), plain(4)];
const OURS = [...HEADLINERS, plain(8, "astar"), plain(4, "astar"), plain(4, "bfs")];
const PEERS = [pathfindingJs(true), pathfindingJs(false), ngraph, l1, easyStar];
const FIELD = [8, 4].flatMap((moves) => [...OURS, ...PEERS].filter((contender) => contender.moves === moves));

/** For each contender in `FIELD`, its outcome on each course. */
type Outcomes = (contender: Contender) => Outcome[];

/** Every library on every map. */
export async function maps(courses: readonly Course[], chartFile: string | undefined): Promise<void> {
  const results: Outcome[][] = FIELD.map(() => []);
  const outcomesOf: Outcomes = (contender) => results[FIELD.indexOf(contender)];
  for (const [index, { name, maze, questions }] of courses.entries()) {
    for (const contender of FIELD) {
      progress(`${name}: ${contender.name}, ${contender.moves} moves`);
      const outcome = await race(contender, mazeToData(maze), questions[contender.moves]);
      if (OURS.includes(contender)) checkExact(`${contender.name} on ${name}`, outcome);
      outcomesOf(contender).push(outcome);
    }
    printTable(
      `${name} (${maze.rows}×${maze.cols})`,
      ["Library", "Moves", "Mean µs", "p50", "p99", "Optimal", "Set-up ms", "Bytes a cell"],
      FIELD.map((contender) => detailsOf(contender, outcomesOf(contender)[index])),
    );
  }
  const header = ["Peer time ÷ gridway time", "Moves", ...courses.map(({ name }) => name), "Geometric mean"];
  printTable("Speed-up", header, speedUps(outcomesOf));
  if (chartFile) writeFileSync(chartFile, chartOf(outcomesOf, courses.length));
}

function detailsOf({ name, moves }: Contender, outcome: Outcome): string[] {
  const { p50, p99, optimal, micros, setUpMs, bytesPerCell } = outcome;
  const latencies = [meanMicros(outcome), p50, p99].map(figure);
  return [name, `${moves}`, ...latencies, `${optimal}/${micros.size}`, figure(setUpMs), bytesPerCell.toFixed(0)];
}

function speedUps(outcomesOf: Outcomes): string[][] {
  return HEADLINERS.flatMap((ours) =>
    PEERS.filter(({ moves }) => moves === ours.moves).map((peer) => {
      const ratios = outcomesOf(peer).map((theirs, course) => speedUp(outcomesOf(ours)[course], theirs));
      return [`${peer.name} ÷ ${ours.name}`, `${ours.moves}`, ...[...ratios, geometricMean(ratios)].map(times)];
    }),
  );
}

function chartOf(outcomesOf: Outcomes, mapCount: number): string {
  const barsFor = (moves: number): Bar[] =>
    [...HEADLINERS, ...PEERS]
      .filter((contender) => contender.moves === moves)
      .map((contender) => ({
        label: contender.name,
        micros: geometricMean(outcomesOf(contender).map(meanMicros)),
        ours: OURS.includes(contender),
      }));
  const title = `Microseconds a query: geometric mean of ${mapCount} maps, on a log scale`;
  return barChart(title, new Map([8, 4].map((moves) => [`${moves} moves`, barsFor(moves)])));
}
