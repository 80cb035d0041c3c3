import { afterEach, expect, test, vi } from "vitest";
import { loadShelf, loadWork, saveWork } from "../src/link/store.ts";

/** Gives the page an empty store, which is full after some number of writes. */
function useStore(writes = Infinity) {
  const items = new Map();
  const setItem = (key, text) => {
    if (writes-- <= 0) throw new Error("full");
    items.set(key, text);
  };
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem });
}

const everything = () => [loadWork(), ...loadShelf().map(({ link }) => link)];

afterEach(() => vi.unstubAllGlobals());

test("the shelf keeps the latest five pieces of other work", () => {
  useStore();
  for (const link of "abcdefg") saveWork(link, null);
  expect(everything().join("")).toBe("gfedcb");
});

test("two tabs that take turns don't push earlier work off the shelf", () => {
  useStore();
  for (const link of ["old", "left0", "right0"]) saveWork(link, null);
  for (let turn = 1; turn <= 9; turn++) {
    for (const tab of ["left", "right"]) saveWork(`${tab}${turn}`, `${tab}${turn - 1}`);
  }
  expect(everything()).toEqual(["right9", "left9", "old"]);
});

test.each([0, 1, 2])("a store that fills up after %i writes loses nothing", (writes) => {
  useStore(4 + writes);
  saveWork("mine", null);
  saveWork("theirs", null);
  expect(() => saveWork("mine, edited", "mine")).toThrow("full");
  expect(everything()).toEqual(expect.arrayContaining(["mine", "theirs"]));
});
