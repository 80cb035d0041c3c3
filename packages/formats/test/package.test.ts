import { execFileSync } from "node:child_process";
import * as exported from "@gridway/formats";
import { expect, test } from "vitest";
import { refusal } from "./mazes.js";

test("the exports are these, for good", () => {
  expect(Object.keys(exported).sort()).toEqual(["MAX_FILE_BYTES", "formats", "readMaze", "readScenario", "writeMaze"]);
});

test("formats may be added, but none of these may go", () => {
  const able = (ability) => exported.formats.filter((format) => format[ability]).map(({ name }) => name);
  const both = ["text", "csv", "movingai", "gridway", "png"];
  const readOnly = ["drawing", "array", "xlsx", "jpeg", "gif", "bmp", "pgm", "ros", "tiled"];
  expect(able("canRead")).toEqual(expect.arrayContaining([...both, ...readOnly]));
  expect(able("canWrite")).toEqual(expect.arrayContaining([...both, "svg"]));
});

test.each([
  [{ walls: "#" }, 'no option "walls"'],
  [{ cost: { "~": 0 } }, "above 0"],
  [{ threshold: 100 }, "--threshold doesn't apply to the text format"],
  [{ format: "svg" }, "choose from"],
  [{ wall: "S", start: "S" }, "both --wall and --start"],
])("no option is ignored: %j", async (options, message) => {
  const error = await refusal("S#\n.E", options);
  expect(error).toMatchObject({ code: "invalid-option", message: expect.stringContaining(message) });
});

/** Runs a script in a new process in which no package but gridway's own can be imported. */
function withoutLibraries(script) {
  const hook = `export const resolve = (name, context, next) => {
    if (!/^(\\.|file:|node:|@gridway\\/)/.test(name)) throw new Error("loaded " + name);
    return next(name, context);
  }`;
  const program = `(await import("node:module")).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    const { readMaze, writeMaze } = await import("@gridway/formats");
    ${script}`;
  const options = { cwd: import.meta.dirname, input: program, encoding: "utf8" };
  return execFileSync(process.execPath, ["--input-type=module"], options);
}

test("text, tables and arrays load no decoder, as a workbook does", () => {
  const output = withoutLibraries(`
    for (const text of ["S.E", "S,0,E", "[[2, 0, 3]]"]) await writeMaze((await readMaze(text)).maze);
    await readMaze("PK\\x03\\x04").catch((error) => console.log(error.message));`);
  expect(output).toMatch(/loaded (fflate|saxen)/);
}, 60_000);
