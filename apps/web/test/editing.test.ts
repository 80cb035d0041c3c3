import { expect } from "vitest";
import { browserTest, openApp, openMaze } from "./support/open.ts";

const OPEN = ["S......E", "........", "........", "........"];

browserTest("the path follows each edit, and each can be undone and redone", async () => {
  const app = await openMaze(OPEN);
  await app.expectInk(0, 3, "path");
  await app.drag([0, 7], [0, 6], () => app.expectStatus(/^6 steps/));
  await app.press("Wall");
  await app.drag([0, 3], [2, 3], () => app.expectStatus(/^12 steps/));
  await app.expectInk(1, 3, "wall");
  await app.expectInk(3, 3, "path");
  await app.click(0, 0);
  await app.expectAlert("A is there");
  await app.press("Erase");
  await app.click(1, 3);
  await app.expectStatus(/^8 steps/);

  for (const steps of [12, 6, 7]) {
    await app.press("Undo");
    await app.expectStatus(new RegExp(`^${steps} steps`));
  }
  await app.press("Redo");
  await app.keys("Control+y");
  await app.expectStatus(/^12 steps/);
  await app.newGrid(3, 3, 0);
  await app.keys("Control+z");
  await app.press("Find path");
  await app.expectStatus(/^12 steps/);
});

browserTest("terrain, portals and avoided cells change the answer, and erasing takes them away", async () => {
  const app = await openMaze(OPEN);
  await app.press("Terrain");
  await app.field("Cost").fill("0");
  await app.expectAlert("a cost above 0");
  await app.field("Cost").fill("2.5");
  await app.drag([0, 4], [3, 4]);
  await app.expectStatus(/^7 steps · cost 8.5 /);
  await app.press("Portal");
  await app.click(1, 0);
  await app.click(1, 7);
  await app.expectStatus(/^3 steps · cost 3 /);
  await app.expectCell(1, 7, "portal to \\(1, 0\\), step 2 of the path, cost so far 2");
  await app.press("Avoid");
  await app.click(1, 7);
  await app.expectStatus(/^7 steps · cost 8.5 /);

  await app.press("Erase");
  await app.field("Brush").selectOption("9");
  await app.click(2, 4);
  await app.expectStatus(/^7 steps · cost 7 /);
  await app.expectCell(1, 7, "free");
});

browserTest("erasing a cell opens its thin walls from both sides", async () => {
  const app = await openMaze(["+--+--+--+", "|S |E    |", "+  +--+  +", "|        |", "+--+--+--+"]);
  await app.expectStatus(/^5 steps/);
  await app.expectInk(0, 0.5, "wall");
  await app.press("Erase");
  await app.click(0, 1);
  await app.expectStatus(/^1 step /);
  await app.press("Undo");
  await app.expectStatus(/^5 steps/);
});

browserTest("the wheel zooms about the pointer, a drag pans, and Fit shows the whole again", async () => {
  const app = await openApp();
  await app.newGrid(30, 30, 0);
  await app.expectCell(10, 10, "free");
  const [x, y] = await app.spot(10, 10);
  const [nextX] = await app.spot(10, 12);
  for (let turn = 0; turn < 4; turn++) await app.page.mouse.wheel(0, -300);
  await app.settle();
  await app.page.mouse.move(nextX, y);
  await app.expectReadout("(10, 10)");
  await app.page.mouse.down();
  await app.page.mouse.move(x + 300, y);
  await app.page.mouse.up();
  await app.page.mouse.move(x, y);
  await app.expectReadout("(10, 8)");
  await app.expectStatus(/place the start/);
  await app.press("Fit");
  await app.expectCell(29, 29, "free");
});

browserTest("a large maze is drawn, edited and solved, and is too large for a link", async () => {
  const app = await openApp();
  await app.newGrid(700, 900, 60_000);
  await app.press("Erase");
  await app.field("Brush").selectOption("25");
  await app.drag([100, 100], [100, 800]);
  await app.press("A and B");
  await app.click(100, 100);
  await app.click(100, 800);
  await app.press("Find path");
  await app.expectStatus(/^(69\d|70\d) steps/);
  await app.press("Wall");
  await app.drag([5, 450], [695, 450]);
  await app.expectStatus(/^No path/);
  await app.expectInk(400, 450, "wall");

  await app.press("Copy link");
  await app.expectAlert("too large for a link");
  expect(new URL(app.page.url()).hash).toBe("");
  expect((await app.saved(() => app.press("Save as a file"))).name).toBe("maze.json");
  await app.page.reload();
  await app.expectStatus(/^No path/);
});

browserTest("work that takes too long can be cancelled, and the page carries on", async () => {
  const app = await openMaze(OPEN);
  // Workers that never hear of a job stand in for jobs that never end.
  const silence = (job) =>
    app.page.evaluate((job) => {
      globalThis.post ??= Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (request) {
        if (request.name !== job) post.call(this, request);
      };
    }, job);
  let ended = 0;
  const cancel = async () => {
    await app.button("Cancel").waitFor();
    const before = ended;
    for (const worker of app.page.workers()) worker.once("close", () => ended++);
    await app.press("Cancel");
    await expect.poll(() => ended).toBeGreaterThan(before);
  };

  await silence("generate");
  await app.press("New grid");
  await cancel();
  await app.expectStatus(/^7 steps/);

  await silence("answer");
  await app.drag([0, 7], [0, 5]);
  await cancel();
  await app.expectStatus(/Find path/);
  await silence("");
  await app.press("Find path");
  await app.expectStatus(/^5 steps/);
});
