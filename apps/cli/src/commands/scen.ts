import { dirname, join, win32 } from "node:path";
import { solve } from "@gridway/core";
import { readScenario } from "@gridway/formats";
import { defineCommand } from "../command.js";
import { Exit } from "../failure.js";
import { algorithmFlag, jsonFlag } from "../flags/shared.js";
import { loadMaze, readBytes } from "../io/input.js";
import { print } from "../io/streams.js";

/** `gridway scen`. */
export const scenCommand = defineCommand({
  name: "scen",
  summary: "Check every row of a Moving AI scenario against its published length",
  operands: [{ name: "FILE", help: "A .scen file" }],
  flags: { algorithm: algorithmFlag, json: jsonFlag },
  examples: [],
  async run({ algorithm, json }, [file]) {
    const rows = readScenario(await readBytes(file), { name: file });
    const { maze } = await loadMaze(join(dirname(file), win32.basename(rows[0].map)));
    const started = performance.now();
    const mismatches = rows.filter(({ from, to, length }) => {
      const { path } = solve(maze, { from, to, moves: 8, algorithm });
      return path && length !== null ? Math.abs(path.cost - length) > 0.01 : (path === null) !== (length === null);
    });
    const [total, matched] = [rows.length, rows.length - mismatches.length];
    const meanMicros = (1000 * (performance.now() - started)) / total;
    await print(
      `${json ? JSON.stringify({ total, matched, mismatches, meanMicros }) : `${matched} of ${total} rows match`}\n`,
    );
    return matched === total ? Exit.done : Exit.no;
  },
});
