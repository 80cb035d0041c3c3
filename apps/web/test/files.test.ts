import { inflateSync } from "node:zlib";
import { Maze, mazeToData } from "@gridway/core";
import { formats, readMaze, writeMaze } from "@gridway/formats";
import { expect } from "vitest";
import { browserTest, openApp, openMaze } from "./support/open.ts";

const ROWS = ["#######", "#S..#E#", "#.#.#.#", "#.#...#", "#######"];
const fileCard = (app) => app.page.getByRole("region", { name: "File" });

/** A file's bytes as text. Node and the browser compress a PNG differently, so for one of those it is the pixels. */
function contentOf(bytes, format) {
  const file = Buffer.from(bytes);
  return format === "png" ? inflateSync(file.subarray(file.indexOf("IDAT") + 4)).toString("base64") : file.toString();
}

/** Drops a file on the page, or pastes text. */
const send = (app, text, name) =>
  app.board.evaluate(
    (board, [text, name]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([text], name));
      else data.setData("text/plain", text);
      const how = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      board.dispatchEvent(name ? new DragEvent("drop", how) : new ClipboardEvent("paste", how));
    },
    [text, name],
  );

browserTest("a maze opens by picker, drop or paste, and the decoders start only then", async () => {
  const started = [];
  const app = await openApp({ before: (page) => page.on("worker", (worker) => started.push(worker.url())) });
  await app.settle();
  expect(new Set(started).size).toBe(1);
  await app.pick({ "picture.pgm": "P2 5 3 255\n0 0 0 0 0\n255 255 255 255 255\n0 0 0 0 0\n" });
  await app.expectStatus(/^4 steps/);
  await app.expectText(fileCard(app), /picture\.pgm read as a picture/);
  expect(new Set(started).size).toBe(2);

  await send(app, ROWS.join("\r\n"), "<b>dropped<b>.txt");
  await app.expectStatus(/^8 steps/);
  await app.expectText(fileCard(app), "<b>dropped<b>.txt");
  await send(app, "maze = [[2, 0, 1],\n [1, 0, 3]]");
  await app.expectStatus(/^3 steps/);
  await app.press("Wall");
  await send(app, "S.#\n...");
  await app.expectStatus(/place the end/);
});

browserTest("a file that can't be read is named, and leaves the maze as it was", async () => {
  const app = await openMaze(ROWS);
  const { bytes } = await writeMaze(new Maze(ROWS), { format: "png" });
  await app.pick({ "cut.png": bytes.slice(0, 60) });
  await app.expectAlert(/^cut\.png/);
  await app.pick({ "empty.txt": "" });
  await app.expectAlert(/^empty\.txt.*empty/);
  await app.expectStatus(/^8 steps/);
});

browserTest("a file that needs options is offered them", async () => {
  const app = await openApp();
  await app.pick({ "emoji.txt": "🐭🟩🧱🧀\n🧱🌊🧱🟩\n🧱🟩🟩🟩" });
  await app.expectAlert("--wall");
  for (const [label, text] of Object.entries({ Walls: "🧱", Start: "🐭", Ends: "🧀", Costs: "🌊" })) {
    await app.field(label).fill(text);
  }
  await app.press("Read again");
  await app.expectAlert("Write each cost as");
  await app.field("Costs").fill("🌊=4");
  await app.press("Read again");
  await app.expectStatus(/^7 steps · cost 10 /);
  await app.expectAlert(/^$/);
});

browserTest("a ROS map asks for its image, and tells places in metres", async () => {
  const app = await openApp();
  const yaml =
    "image: maps/floor.pgm\nresolution: 0.5\norigin: [10, 20, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.1\n";
  await app.pick({ "floor.yaml": yaml });
  await app.expectAlert("floor.pgm");
  await app.pick({ "floor.pgm": "P2 3 2 255\n255 205 0\n255 255 255\n" }, "Add the file");
  await app.expectText(fileCard(app), /floor\.yaml read as a ROS map/);
  app.shape = [2, 3];
  await app.expectCell(0, 1, "obstacle, x 10.75 m, y 20.75 m");
  await app.press("Read another way");
  await app.field("Unknown is").selectOption("free");
  await app.press("Read again");
  await app.expectCell(0, 1, "free");

  // The image may come first, too.
  await send(app, "P2 2 2 255\n255 0\n255 255\n", "attic.pgm");
  await app.expectText(fileCard(app), /attic\.pgm read as a picture/);
  await send(app, yaml.replace("floor", "attic"), "attic.yaml");
  await app.expectText(fileCard(app), /attic\.yaml read as a ROS map/);
});

browserTest("a Tiled map comes with its tileset, and asks which layer", async () => {
  const app = await openApp();
  const layer = (name, tiles) =>
    `<layer name="${name}" width="3" height="2"><data encoding="csv">${tiles}</data></layer>`;
  await app.pick({
    "tiles.tsx": `<tileset name="tiles" tilecount="2"><tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>`,
    "level.tmx": `<map orientation="orthogonal" width="3" height="2"><tileset firstgid="1" source="../art/tiles.tsx"/>${layer("North", "2,1,1,1,1,1")}${layer("South", "1,1,1,1,2,1")}</map>`,
  });
  await app.expectAlert(/North.*South/);
  await app.field("Layer").fill("West");
  await app.press("Read again");
  await app.expectAlert('no tile layer "West"');
  expect(await app.button("West").count()).toBe(0);
  await app.press("South");
  await app.expectText(fileCard(app), /level\.tmx read as a Tiled map/);
  expect([...mazeToData(await app.maze()).walls]).toEqual([0, 0, 0, 0, 1, 0]);
});

browserTest("the maze downloads in every format, and says what one loses", async () => {
  const app = await openMaze(ROWS);
  const { maze } = await readMaze(ROWS.join("\n"));
  const path = { cells: [8, 9, 10, 17, 24, 25, 26, 19, 12] };
  for (const { name, description, extensions, mediaType } of formats.filter(({ canWrite }) => canWrite)) {
    const file = await app.download(description);
    const expected = await writeMaze(maze, { format: name, path: mediaType.startsWith("image/") ? path : undefined });
    expect(file.name).toBe(`maze${extensions[0]}`);
    expect(contentOf(file.bytes, name)).toBe(contentOf(expected.bytes, name));
    if (expected.notes.length > 0) await app.page.getByText(expected.notes[0]).waitFor();
  }
  await app.press("Avoid");
  await app.click(3, 1);
  await app.press("Download");
  await app.field("Pictures show the path and overlays").uncheck();
  const worksheet = await app.saved(() => app.press(/^\.svg/));
  expect(worksheet.bytes).toEqual((await writeMaze(maze, { format: "svg" })).bytes);
  await app.page.getByText("avoided cells are left out").waitFor();
  await app.press("Download");
  await app.field("Pictures show the cells searched").check();
  expect((await app.saved(() => app.press(/^\.svg/))).bytes.length).toBeGreaterThan(worksheet.bytes.length);
});
