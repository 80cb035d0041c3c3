import { algorithms } from "@gridway/core";
import type { Section } from "../command.js";

/** The solvers, for help. */
export const algorithmSection: Section = {
  title: "Algorithms",
  entries: algorithms.map(({ name, description, shortest }) => [
    name,
    description + (shortest ? "" : " (not shortest)"),
  ]),
};
