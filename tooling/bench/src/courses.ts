import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { distanceField, type Maze, mazeToData, solve } from "@gridway/core";
import { readMaze, readScenario } from "@gridway/formats";
import { type GenerateOptions, generate } from "@gridway/generator";
import type { Cell, Trip } from "./contenders/contender.js";
import type { Question } from "./race.js";

const TRIP_COUNT = 100;

/** A map, and the same trips across it with their right costs under each rule. */
export interface Course {
  name: string;
  maze: Maze;
  questions: Record<4 | 8, Question[]>;
}

/** Costs the trips by a plain search that no tuned path shares. */
export function withCosts(maze: Maze, trips: readonly Trip[], moves: 4 | 8): Question[] {
  const algorithm = moves === 4 && !mazeToData(maze).costs ? "bfs" : "dijkstra";
  return trips.map(({ from, to }) => ({
    from,
    to,
    cost: solve(maze, { from, to, moves, algorithm }).path?.cost ?? Infinity,
  }));
}

/** Floor cells that can reach the maze's end, spread by the golden ratio so that every run has the same. */
export function scatteredCells(maze: Maze, count: number): Cell[] {
  const cells = distanceField(maze).cells.toSorted();
  return Array.from({ length: count }, (_, index) => {
    const cell = cells[Math.floor(((index * index * 0.6180339887 + index * Math.SQRT1_2) % 1) * cells.length)];
    return { row: Math.floor(cell / maze.cols), col: cell % maze.cols };
  });
}

export function scatteredTrips(maze: Maze, count = TRIP_COUNT): Trip[] {
  const cells = scatteredCells(maze, count * 2);
  return Array.from({ length: count }, (_, index) => ({ from: cells[index * 2], to: cells[index * 2 + 1] }));
}

export function generatedCourses(): Course[] {
  const kinds: GenerateOptions[] = [{ kind: "caves" }, { kind: "rooms" }, { kind: "wilson" }, { kind: "obstacles" }];
  return kinds.map((options) => {
    const maze = generate({ ...options, rows: 511, cols: 511, seed: 1 });
    const trips = scatteredTrips(maze);
    return { name: `${options.kind}`, maze, questions: { 4: withCosts(maze, trips, 4), 8: withCosts(maze, trips, 8) } };
  });
}

/** Each `NAME.map` in a folder that has a `NAME.map.scen` beside it, or only those that are named. */
export async function coursesIn(folder: string, names?: readonly string[]): Promise<Course[]> {
  const scenarios = readdirSync(folder).filter((file) => file.endsWith(".map.scen"));
  if (scenarios.length === 0) throw new Error(`${folder} has no NAME.map.scen file`);
  const courses: Course[] = [];
  for (const name of names ?? scenarios.map((file) => basename(file, ".map.scen"))) {
    const file = join(folder, `${name}.map`);
    const { maze } = await readMaze(readFileSync(file), { name: file });
    const rows = readScenario(readFileSync(`${file}.scen`), { name: `${file}.scen` });
    const count = Math.min(TRIP_COUNT, rows.length);
    const published = Array.from({ length: count }, (_, index) => {
      const { from, to, length } = rows[Math.floor(((index + 0.5) * rows.length) / count)];
      return { from, to, cost: length ?? Infinity };
    });
    courses.push({ name, maze, questions: { 4: withCosts(maze, published, 4), 8: published } });
  }
  return courses;
}
