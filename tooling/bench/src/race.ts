import type { MazeData } from "@gridway/core";
import type { Contender, Finder, Trip } from "./contenders/contender.js";
import { bytesHeld, collectGarbage, mean, percentile } from "./measure.js";

/** A slow contender gets one trip in this many. */
const SLOW_STRIDE = 4;
const WARM_UP_MS = 500;
const TIMED_MS = 1000;
/** Scenario files round their lengths. */
const COST_TOLERANCE = 0.01;

/** A trip and its right cost, which is `Infinity` if there is no path. */
export interface Question extends Trip {
  cost: number;
}

/** How one contender did on one map. */
export interface Outcome {
  /** The mean time of each question that it was given, by the question's index. */
  micros: Map<number, number>;
  p50: number;
  p99: number;
  optimal: number;
  /** Building whatever it needs, and the first query. */
  setUpMs: number;
  bytesPerCell: number;
}

export async function race(contender: Contender, map: MazeData, questions: readonly Question[]): Promise<Outcome> {
  const asked = [...questions.keys()].filter((index) => !contender.slow || index % SLOW_STRIDE === SLOW_STRIDE >> 1);
  const trips = asked.map((index) => questions[index]);
  await collectGarbage();
  const started = performance.now();
  const finder = contender.setUp(map);
  ask(finder, questions[0]);
  const setUpMs = performance.now() - started;
  const bytesPerCell = (await bytesOfSecond(contender, map, questions[0])) / map.walls.length;

  for (let at = 0, end = performance.now() + WARM_UP_MS; performance.now() < end; at++) {
    ask(finder, trips[at % trips.length]);
  }
  const times: number[][] = trips.map(() => []);
  const wrong = new Set<number>();
  for (const end = performance.now() + TIMED_MS; performance.now() < end; ) {
    for (const [at, trip] of trips.entries()) {
      const { micros, cost } = ask(finder, trip);
      times[at].push(micros);
      if (cost !== trip.cost && !(Math.abs(cost - trip.cost) <= COST_TOLERANCE)) wrong.add(at);
    }
  }
  return {
    micros: new Map(asked.map((index, at) => [index, mean(times[at])])),
    p50: percentile(times.flat(), 0.5),
    p99: percentile(times.flat(), 0.99),
    optimal: trips.length - wrong.size,
    setUpMs,
    bytesPerCell,
  };
}

/** Weighs a second copy, as the first may have made a library let go of the last map. */
async function bytesOfSecond(contender: Contender, map: MazeData, trip: Trip): Promise<number> {
  const before = await bytesHeld();
  const finder = contender.setUp(map);
  ask(finder, trip);
  const after = await bytesHeld();
  // Using it again keeps it alive while it is weighed.
  ask(finder, trip);
  return after - before;
}

function ask(finder: Finder, trip: Trip): { micros: number; cost: number } {
  finder.reset?.();
  const started = performance.now();
  const answer = finder.find(trip);
  const micros = (performance.now() - started) * 1000;
  return { micros, cost: finder.costOf(answer) };
}

export function meanMicros({ micros }: Outcome): number {
  return mean([...micros.values()]);
}

/** How many times faster `ours` was, on the questions that `theirs` was given. */
export function speedUp(ours: Outcome, theirs: Outcome): number {
  return meanMicros(theirs) / mean([...theirs.micros.keys()].map((index) => ours.micros.get(index) ?? Number.NaN));
}

/** A wrong answer of ours makes every figure worthless. */
export function checkExact(name: string, { optimal, micros }: Outcome): void {
  if (optimal < micros.size) throw new Error(`${name} got ${micros.size - optimal} of ${micros.size} costs wrong`);
}
