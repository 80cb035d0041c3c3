import { setTimeout } from "node:timers/promises";

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(mean(values.map(Math.log)));
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

export function millisecondsOf(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

const ROUNDS = 20;
const TURN_MS = 25;

/** The mean microseconds of each piece of work, after a warm-up. They take turns, so a busy spell slows them alike. */
export function microsEach(works: readonly (() => unknown)[]): number[] {
  const takeTurn = (work: () => unknown): number => {
    const started = performance.now();
    let count = 0;
    for (; performance.now() - started < TURN_MS; count++) work();
    return ((performance.now() - started) * 1000) / count;
  };
  const rounds = Array.from({ length: ROUNDS * 2 }, () => works.map(takeTurn)).slice(ROUNDS);
  return works.map((_, at) => mean(rounds.map((round) => round[at])));
}

/** It waits, as buffers are freed a little after they are collected. */
export async function collectGarbage(): Promise<void> {
  for (let round = 0; round < 4; round++) {
    globalThis.gc?.();
    await setTimeout(20);
  }
}

/** The bytes that live objects hold. */
export async function bytesHeld(): Promise<number> {
  await collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
