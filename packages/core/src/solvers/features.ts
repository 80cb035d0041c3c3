import type { Rules } from "../search/rules.js";

const PHRASES = {
  diagonals: "diagonal moves",
  cutCorners: "cutting corners",
  terrain: "terrain costs",
  links: "links",
  linkCosts: "links that cost other than 1",
  thinWalls: "thin walls",
  maxCost: "a maximum cost",
  fewestTurns: "fewest turns",
} as const;

/** Something in a maze or its options that not every algorithm can honour. */
export type Feature = keyof typeof PHRASES;

export const ALL_FEATURES = Object.keys(PHRASES) as Feature[];

export function describeFeature(feature: Feature): string {
  return PHRASES[feature];
}

export function featuresNeeded({ grid, rule }: Rules, options: { maxCost?: number; fewestTurns?: boolean }): Feature[] {
  const needed: Feature[] = [];
  if (rule !== "straight") needed.push("diagonals");
  if (rule === "one" || rule === "both") needed.push("cutCorners");
  if (grid.costs) needed.push("terrain");
  if (grid.hasLinks) needed.push("links");
  if (grid.links?.unevenCount) needed.push("linkCosts");
  if (grid.thinWallCells > 0) needed.push("thinWalls");
  if ((options.maxCost ?? Infinity) < Infinity) needed.push("maxCost");
  if (options.fewestTurns) needed.push("fewestTurns");
  return needed;
}
