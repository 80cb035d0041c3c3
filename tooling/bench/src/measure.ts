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

/** The mean time of `work` in microseconds, over `spanMs` after as long a warm-up. */
export function microsEach(work: () => unknown, spanMs = 500): number {
  const timeSpan = (): number => {
    const started = performance.now();
    let count = 0;
    for (; performance.now() - started < spanMs; count++) work();
    return ((performance.now() - started) * 1000) / count;
  };
  timeSpan();
  return timeSpan();
}

/** The bytes that live objects hold. It waits, as buffers are freed a little after they are collected. */
export async function bytesHeld(): Promise<number> {
  for (let round = 0; round < 2; round++) {
    globalThis.gc?.();
    await setTimeout(20);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
