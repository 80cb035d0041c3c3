import EasyStar from "easystarjs";
import { type Contender, finder, matrixOf } from "./contender.js";

type Steps = { x: number; y: number }[] | null;

/** A tile's number is its cost, and 0 is a wall. It has no exact setting for 8 moves: its diagonal costs 1.4. */
export const easyStar: Contender = {
  name: "EasyStar",
  moves: 4,
  slow: true,
  setUp(map) {
    const tiles = matrixOf(map, (cell) => (map.walls[cell] ? 0 : (map.costs?.[cell] ?? 1)));
    const floors = [...new Set(tiles.flat())].filter((tile) => tile !== 0);
    const star = new EasyStar.js();
    star.setGrid(tiles);
    star.setAcceptableTiles(floors);
    for (const tile of floors) star.setTileCost(tile, tile);
    star.enableSync();
    return finder({
      find({ from, to }): Steps {
        let found: Steps = null;
        star.findPath(from.col, from.row, to.col, to.row, (steps) => {
          found = steps;
        });
        star.calculate();
        return found;
      },
      costOf: (steps) => steps?.slice(1).reduce((sum, { x, y }) => sum + tiles[y][x], 0) ?? Infinity,
    });
  },
};
