import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { coursesIn, generatedCourses } from "./courses.js";
import { progress } from "./report.js";
import { games } from "./suites/games.js";
import { maps } from "./suites/maps.js";
import { scale } from "./suites/scale.js";
import { small } from "./suites/small.js";
import { threads } from "./suites/threads.js";

const USAGE = `npm run bench -s -- [FOLDER] [--maps NAME,…] [--only SUITE,…] [--chart FILE.svg]

FOLDER holds Moving AI maps, each NAME.map with its NAME.map.scen. Without one, maps are generated.
The suites are small, games, maps, scale and threads.`;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      maps: { type: "string" },
      only: { type: "string" },
      chart: { type: "string" },
      help: { type: "boolean" },
    },
  });
  if (values.help) return console.log(USAGE);
  const [folder] = positionals;
  if (values.maps && !folder) throw new Error("--maps picks from a folder, and none was given");
  const onMaps = async (): Promise<void> =>
    maps(folder ? await coursesIn(folder, values.maps?.split(",")) : generatedCourses(), values.chart);
  const suites: Record<string, () => void | Promise<void>> = { small, games, maps: onMaps, scale, threads };
  const chosen = values.only?.split(",") ?? Object.keys(suites);
  const unknown = chosen.find((name) => !Object.hasOwn(suites, name));
  if (unknown) throw new Error(`there is no suite "${unknown}"`);

  console.log(`${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, Node ${process.versions.node}\n`);
  for (const name of chosen) {
    progress(name);
    await suites[name]();
  }
}

main().catch((error: Error) => {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exitCode = 1;
});
