import type { Command } from "../command.js";
import { scenCommand } from "./scen.js";
import { solveCommand } from "./solve.js";

/** Every command, in the order of the help. */
export const commands: readonly Command[] = [solveCommand, scenCommand];
