// The built page, as a person uses it.
import { buffer } from "node:stream/consumers";
import { readMaze } from "@gridway/formats";
import { chromium } from "playwright-core";
import { expect, inject, onTestFinished, test } from "vitest";

const servers = inject("servers");

/** `test`, but skipped when there is no browser. */
export const browserTest = test.skipIf(!servers);
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

/** Opens the page in a new browser profile. Any error that the page logs fails the test. */
export async function openApp({ hash = "", url = servers.page, before, ...options } = {}) {
  const browser = await chromium.connect(servers.browser);
  const context = await browser.newContext({
    viewport: { width: 1100, height: 760 },
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(45_000);
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  await before?.(page);
  await page.goto(url + hash);
  const app = new App(page);
  await app.board.waitFor();
  return app;
}

/** Opens the page on a text maze, and waits for its answer. */
export async function openMaze(rows, options) {
  const app = await openApp(options);
  await app.pick({ "maze.txt": rows.join("\n") });
  await app.expectStatus(/expanded/);
  await app.press("Dismiss");
  app.shape = [rows.length, rows[0].length];
  return app;
}

class App {
  /** The rows and columns on show, for finding a cell on the screen. */
  shape = [10, 10];

  constructor(page) {
    this.page = page;
    this.board = page.getByRole("application", { name: "Maze" });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  press(name) {
    return this.button(name).click();
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  unfold(title) {
    return this.page.locator("summary", { hasText: title }).click();
  }

  async expectText(locator, expected) {
    await expect.poll(async () => (await locator.allTextContents()).join("\n")).toMatch(expected);
  }

  expectStatus(expected) {
    return this.expectText(this.page.getByRole("status"), expected);
  }

  expectAlert(expected) {
    return this.expectText(this.page.getByRole("alert"), expected);
  }

  expectLegend(expected) {
    return this.expectText(this.page.getByRole("list", { name: "Legend" }), expected);
  }

  expectReadout(expected) {
    return this.expectText(this.page.locator(".readout"), expected);
  }

  /** Points at a cell, and checks what the page says of it. */
  async expectCell(row, col, expected) {
    await expect
      .poll(async () => {
        await this.page.mouse.move(...(await this.spot(row, col)));
        return this.page.locator(".readout").textContent();
      })
      .toMatch(new RegExp(`^\\(${row}, ${col}\\) ${expected}`));
  }

  async newGrid(rows, cols, obstacles) {
    await this.field("Size").fill(`${rows}x${cols}`);
    await this.field("Obstacles").fill(`${obstacles}`);
    await this.press("New grid");
    await this.settle();
    this.shape = [rows, cols];
  }

  /** Waits until no worker is busy and the board has been drawn. */
  async settle() {
    await this.page.locator('[role="application"][aria-busy="false"]').waitFor();
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** Where a cell is on the screen while the whole maze is in view: centred, as large as fits, up to 88 pixels. */
  async spot(row, col) {
    const { x, y, width, height } = await this.board.locator("canvas").first().boundingBox();
    const [rows, cols] = this.shape;
    const fitted = Math.min(88, (width - 16) / cols, (height - 16) / rows);
    const side = fitted >= 12 ? Math.floor(fitted) : fitted;
    return [x + width / 2 + (col + 0.5 - cols / 2) * side, y + height / 2 + (row + 0.5 - rows / 2) * side];
  }

  async click(row, col) {
    await this.page.mouse.click(...(await this.spot(row, col)));
  }

  /** Drags from one cell to another. `meanwhile` runs before the button is let go. */
  async drag(from, to, meanwhile) {
    await this.page.mouse.move(...(await this.spot(...from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.spot(...to)));
    await meanwhile?.();
    await this.page.mouse.up();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Checks which of the theme's colours the canvas has in a cell. A fraction of a row or column is off its middle. */
  async expectInk(row, col, name) {
    const compare = async () =>
      this.board
        .locator("canvas")
        .first()
        .evaluate(
          (canvas, [[x, y], name]) => {
            const { left, top } = canvas.getBoundingClientRect();
            const at = [(x - left) * devicePixelRatio, (y - top) * devicePixelRatio];
            const drawn = canvas
              .getContext("2d")
              .getImageData(...at, 1, 1)
              .data.slice(0, 3);
            const probe = document.createElement("canvas").getContext("2d");
            probe.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${name}`);
            const hex = `#${Array.from(drawn, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
            return hex === probe.fillStyle ? name : hex;
          },
          [await this.spot(row, col), name],
        );
    await expect.poll(compare).toBe(name);
  }

  /** Chooses files, given as contents by name, in the picker that a button opens. */
  async pick(files, button = "Open") {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await picker.setFiles(
      Object.entries(files).map(([name, data]) => ({
        name,
        mimeType: "application/octet-stream",
        buffer: Buffer.from(data),
      })),
    );
  }

  /** The file that `start` makes the browser save. */
  async saved(start) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), start()]);
    const bytes = await buffer(await download.createReadStream());
    return { name: download.suggestedFilename(), bytes: new Uint8Array(bytes) };
  }

  async download(description) {
    await this.press("Download");
    return this.saved(() => this.page.getByRole("button", { name: description }).click());
  }

  /** The maze on the page, through its own format. */
  async maze() {
    return (await readMaze((await this.download("gridway's own JSON")).bytes)).maze;
  }
}
