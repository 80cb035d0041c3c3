import { mazeToData } from "@gridway/core";
import { generate } from "@gridway/generator";
import { expect, test } from "vitest";
import { survey } from "./survey.js";

test.each(["caves", "rooms"])("%s are open spaces among solid rock, all joined", (kind) => {
  for (let seed = 0; seed < 10; seed++) {
    const { isOneRegion, walls, openSquares } = survey(generate({ kind, rows: 50, cols: 60, seed }));
    expect(isOneRegion).toBe(true);
    expect(walls).toBeGreaterThan(600);
    expect(openSquares).toBeGreaterThan(500);
  }
});

test("terrain has every whole cost from 1 to 9, in slopes and not in speckles", () => {
  const costs = [...mazeToData(generate({ kind: "terrain", rows: 80, cols: 80, seed: 1 })).costs];
  expect([...new Set(costs)].sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  const cliffs = costs.filter((cost, cell) => cell >= 80 && Math.abs(cost - costs[cell - 80]) > 1);
  expect(cliffs.length).toBeLessThan(costs.length / 50);
});
