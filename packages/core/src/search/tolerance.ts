/** Sums of the same steps in another order differ by rounding, so costs this close, relatively, are equal. */
const TOLERANCE = 1e-11;

/** The greatest cost that still equals `cost`. */
export function upTo(cost: number): number {
  return cost * (1 + TOLERANCE);
}

/**
 * Multiplies an estimate so that, of two nodes with equal totals, the one nearer the end comes first.
 * It is too close to 1 to reorder totals that really differ.
 */
export const PREFER_NEARER = 1 + TOLERANCE;

/** Multiplies an estimate so that a node comes after all that lie on a cheapest route to it, rounding or not. */
export const PREFER_EARLIER = 1 - 1e-6;
