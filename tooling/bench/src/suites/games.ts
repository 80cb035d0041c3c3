import { distanceField, type Maze, mazeToData } from "@gridway/core";
import { generate } from "@gridway/generator";
import type { Cell } from "../contenders/contender.js";
import { easyStar } from "../contenders/easystar.js";
import { plain, prepared } from "../contenders/gridway.js";
import { scatteredCells, scatteredTrips, withCosts } from "../courses.js";
import { microsEach, millisecondsOf } from "../measure.js";
import { checkExact, meanMicros, race, speedUp } from "../race.js";
import { figure, printTable, times } from "../report.js";

const UNIT_COUNT = 1000;

/** What a game asks on a 256×256 terrain map, beside EasyStar. */
export async function games(): Promise<void> {
  const maze = generate({ kind: "terrain", rows: 256, cols: 256, seed: 1 });
  const questions = withCosts(maze, scatteredTrips(maze), 4);
  const theirs = await race({ ...easyStar, slow: false }, mazeToData(maze), questions);
  const rows: string[][] = [];
  for (const contender of [plain(4), prepared(4)]) {
    const ours = await race(contender, mazeToData(maze), questions);
    checkExact(contender.name, ours);
    const micros = [ours, theirs].map((outcome) => figure(meanMicros(outcome)));
    const optimal = `${theirs.optimal}/${questions.length}`;
    rows.push([`One query (${contender.name})`, ...micros, optimal, times(speedUp(ours, theirs))]);
  }
  const header = ["Task", "gridway µs", "EasyStar µs", "EasyStar optimal", "Speed-up"];
  printTable("Terrain, 256×256, 4 moves", header, [...rows, crowd(maze)]);
}

/** Puts up a wall, and then finds every cell of every unit's path to one goal. */
function crowd(maze: Maze): string[] {
  const [tower, goal, ...units] = scatteredCells(maze, UNIT_COUNT + 3).slice(1);
  const route = (): number[] => {
    maze.setWall(tower, false);
    maze.setWall(tower, true);
    const field = distanceField(maze, { to: goal });
    return units.map((unit) => {
      const path = field.pathAt(unit);
      return path?.cells.length ? path.cost : Infinity;
    });
  };
  const [ours] = microsEach([route]);
  const costs = route();

  // EasyStar reads its tiles in place, so the edit costs it nothing.
  const star = easyStar.setUp(mazeToData(maze));
  let answers: unknown[] = [];
  const ask = (from: Cell): unknown => star.find({ from, to: goal });
  const theirs = millisecondsOf(() => {
    answers = units.map(ask);
  });
  const gaps = answers.map((answer, unit) => star.costOf(answer) - costs[unit]);
  if (gaps.some((gap) => gap < -1e-6)) throw new Error("EasyStar found a cheaper path than the distance field");
  const optimal = `${gaps.filter((gap) => !(gap > 1e-6)).length}/${UNIT_COUNT}`;
  const task = `${figure(UNIT_COUNT)} units to one goal, after a wall edit`;
  return [task, figure(ours), figure(theirs * 1000), optimal, times((theirs * 1000) / ours)];
}
