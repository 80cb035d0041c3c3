import type { Generator, KindOptions } from "./generator.js";
import { backtracker } from "./kinds/backtracker.js";
import { caves } from "./kinds/caves.js";
import { division } from "./kinds/division.js";
import { kruskal } from "./kinds/kruskal.js";
import { obstacles } from "./kinds/obstacles.js";
import { prim } from "./kinds/prim.js";
import { rooms } from "./kinds/rooms.js";
import { terrain } from "./kinds/terrain.js";
import { wilson } from "./kinds/wilson.js";

/** Every generator. The first is the default. */
export const table = [
  obstacles,
  backtracker,
  prim,
  kruskal,
  wilson,
  division,
  caves,
  rooms,
  terrain,
] as const satisfies readonly Generator[];

/** A kind of maze. */
export type GeneratorName = (typeof table)[number]["name"];

/** A row of {@link generators}. */
export interface GeneratorInfo {
  readonly name: GeneratorName;
  readonly description: string;
  /** The options that it takes, beyond `rows`, `cols` and `seed`. */
  readonly options: readonly (keyof KindOptions)[];
}

/** The kinds of maze, for help text and menus. */
export const generators: readonly GeneratorInfo[] = table.map(({ name, description, options }) => ({
  name,
  description,
  options: [...options],
}));
