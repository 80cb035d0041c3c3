import { expect } from "vitest";
import { browserTest, openApp, openMaze } from "./support/open.ts";
import { VERSION_1_LINK } from "./support/version-1.ts";

const MINE = ["S....", "###.#", "E...."];
const stored = (app, key) => app.page.evaluate((key) => localStorage.getItem(key), key);

/** Opens the page anew, as from a bookmark. */
async function visit(app, hash = "") {
  const address = app.page.url().split("#")[0];
  // An address that differs only after the # would not load the page again.
  await app.page.goto(`${address}x${hash}`);
}

browserTest("a copied link reproduces the view in another browser", async () => {
  const app = await openMaze(MINE);
  await app.press("Terrain");
  await app.click(1, 3);
  await app.press("Watch");
  await app.field("Algorithm to watch").selectOption("dijkstra");
  await app.settle();
  await app.field("Timeline").fill("4");
  await app.press("Zoom in");
  await app.press("Copy link");
  await app.expectText(app.page.locator("#announcement"), "Link copied");
  const url = await app.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(() => app.page.url()).toBe(url);

  const other = await openApp({ url });
  await other.expectStatus(/^8 steps · cost 12 .*Dijkstra/);
  expect(await other.field("Timeline").inputValue()).toBe("4");
  const pictureOf = async ({ board }) => board.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await expect.poll(async () => (await pictureOf(other)) === (await pictureOf(app))).toBe(true);
});

browserTest("work survives a reload, and a link that is opened and then edited", async () => {
  const app = await openMaze(MINE);
  await app.page.reload();
  await app.expectStatus(/^8 steps/);
  await visit(app, `#${VERSION_1_LINK}`);
  await app.expectStatus(/cost 3.91 /);
  await app.press("Back to my work");
  await app.expectStatus(/^8 steps/);

  await app.page.evaluate((link) => location.assign(`#${link}`), VERSION_1_LINK);
  await app.expectStatus(/cost 3.91 /);
  await app.board.focus();
  await app.keys("ArrowDown", "2", "Enter");
  await app.page.getByText("Your own maze is now under Earlier work").waitFor();
  await visit(app);
  await app.unfold("Earlier work");
  await app.press(/^3 × 5/);
  await app.expectStatus(/^8 steps/);
  await app.press(/^Delete 3 × 4/);
  expect(await stored(app, "gridway.shelf")).toBe("[]");
  await app.press("Bring it back");
  await expect.poll(async () => (await app.maze()).cols).toBe(4);
});

browserTest("a version 1 store is still read, and written the same way", async () => {
  const shelf = JSON.stringify([{ link: VERSION_1_LINK, time: 1_700_000_000_000 }]);
  const fill = ([work, shelf]) => Object.assign(localStorage, { "gridway.work": work, "gridway.shelf": shelf });
  const app = await openApp({ before: (page) => page.addInitScript(fill, [VERSION_1_LINK, shelf]) });
  await app.expectStatus(/cost 3.91 .*Dijkstra/);
  await app.unfold("Earlier work");
  await app.button(/^3 × 4 Nov 1\d, 2023/).waitFor();
  await app.press("Watch");
  await expect.poll(async () => `#${await stored(app, "gridway.work")}`).not.toBe(`#${VERSION_1_LINK}`);
  await expect.poll(async () => `#${await stored(app, "gridway.work")}` === new URL(app.page.url()).hash).toBe(true);
  expect(await stored(app, "gridway.shelf")).toBe(shelf);
});

browserTest("a damaged link gets a message, and saved work is shown", async () => {
  const app = await openMaze(MINE);
  const links = { [VERSION_1_LINK.slice(0, -9)]: "damaged", "%E0": "damaged", "v2.a.b.c": "newer version" };
  for (const [link, cause] of Object.entries(links)) {
    await visit(app, `#${link}`);
    await app.expectAlert(cause);
    await app.expectStatus(/^8 steps/);
  }
});

const BROKEN_STORES = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
};

for (const [state, breakStore] of Object.entries(BROKEN_STORES)) {
  browserTest(`storage that is ${state} gets a message, and the address still keeps the work`, async () => {
    const app = await openApp({ before: (page) => page.addInitScript(breakStore) });
    await app.expectAlert(`storage is ${state}`);
    await app.pick({ "maze.txt": MINE.join("\n") });
    await app.expectStatus(/^8 steps/);
    await app.page.reload();
    await app.expectStatus(/^8 steps/);
  });
}
