// The few things that every JavaScript host has but the language's own types lack.
declare const performance: { now(): number };
declare const setTimeout: (callback: () => void, delay: number) => unknown;
declare const setImmediate: ((callback: () => void) => unknown) | undefined;

/** Node finds this global through a getter, which is worth calling only once. */
const clock = performance;

/** Milliseconds, for measuring spans. */
export function now(): number {
  return clock.now();
}

/** Resolves after the event loop has had a turn. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) =>
    typeof setImmediate === "function" ? setImmediate(resolve) : setTimeout(resolve, 0),
  );
}
