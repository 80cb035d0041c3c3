import { type AlgorithmName, mazeFromData, prepare, type Result, solve } from "@gridway/core";
import { type Contender, type Finder, finder, type Trip } from "./contender.js";

/** Reads every path's cells, so that none of the work can be put off. */
function finderFor(answer: (trip: Trip) => Result): Finder {
  return finder({
    find(trip: Trip): number {
      const { path } = answer(trip);
      return path?.cells.length ? path.cost : Infinity;
    },
    costOf: (cost) => cost,
  });
}

export function plain(moves: 4 | 8, algorithm: AlgorithmName = "auto"): Contender {
  return {
    name: algorithm === "auto" ? "gridway" : `gridway, ${algorithm}`,
    moves,
    setUp(map) {
      const maze = mazeFromData(map);
      return finderFor(({ from, to }) => solve(maze, { from, to, moves, algorithm }));
    },
  };
}

export function prepared(moves: 4 | 8): Contender {
  return {
    name: "gridway, prepared",
    moves,
    setUp(map) {
      const router = prepare(mazeFromData(map), { moves });
      return finderFor(({ from, to }) => router.solve({ from, to }));
    },
  };
}
