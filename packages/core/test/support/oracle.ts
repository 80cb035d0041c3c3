// The right answers by brute force, from the model.
import { expect } from "vitest";
import { EPSILON } from "./model";

/** Relaxes steps until nothing changes. */
export function costsFrom(graph, sources) {
  const costs = graph.map(() => Infinity);
  for (const source of sources) costs[source] = 0;
  const changed = new Set(sources);
  for (const cell of changed) {
    changed.delete(cell);
    for (const [next, price] of graph[cell]) {
      if (costs[cell] + price >= costs[next] - 1e-12) continue;
      costs[next] = costs[cell] + price;
      changed.add(next);
    }
  }
  return costs;
}

export function reversed(graph) {
  const back = graph.map(() => new Map());
  for (const [cell, out] of graph.entries()) for (const [next, price] of out) back[next].set(cell, price);
  return back;
}

/** The status of a query, its cost, and the cells where a right path may stop. */
export function answer(model, options, graph = model.graph(options)) {
  const { within = 0, maxCost = Infinity, closest } = options;
  const start = model.cell(options.from);
  const ends = [options.to].flat().map(model.cell);
  if (!model.fits(start, options)) return { status: "start-blocked", graph };
  if (!closest && within < 1 && !ends.some((end) => model.fits(end, options))) return { status: "end-blocked", graph };

  const costs = costsFrom(graph, [start]);
  const gap = (cell) => Math.min(...ends.map((end) => model.distance(cell, end)));
  const reachable = model.cells.filter((cell) => costs[cell] < Infinity && costs[cell] <= maxCost + EPSILON);
  const nearest = Math.min(...reachable.map(gap));
  if (nearest > within && !closest) return { status: "unreachable", graph };
  const stops = reachable.filter((cell) => gap(cell) <= Math.max(within, nearest));
  const cost = Math.min(...stops.map((cell) => costs[cell]));
  return { status: nearest > within ? "closest" : "found", cost, stops, costs, start, graph };
}

/** Every cheapest path, listed in full. */
export function allPaths(model, options) {
  const { cost, stops = [], costs, start, graph } = answer(model, options);
  const back = reversed(graph);
  const pathsTo = (cell) =>
    cell === start
      ? [[start]]
      : [...back[cell]]
          .filter(([from, price]) => Math.abs(costs[from] + price - costs[cell]) < EPSILON)
          .flatMap(([from]) => pathsTo(from).map((path) => [...path, cell]));
  const paths = stops.filter((stop) => costs[stop] < cost + EPSILON).flatMap(pathsTo);
  if (!options.fewestTurns) return paths;
  const fewest = paths.reduce((least, path) => Math.min(least, model.turnsOf(path)), Infinity);
  return paths.filter((path) => model.turnsOf(path) === fewest);
}

/** Checks that every step is legal and that they add up to the path's cost. */
export function expectLegal(graph, { cells, cost, steps }) {
  let sum = 0;
  for (let at = 1; at < cells.length; at++) sum += graph[cells[at - 1]].get(cells[at]) ?? Number.NaN;
  expect(sum).toBeCloseTo(cost, 8);
  expect(steps).toBe(cells.length - 1);
}

export function expectRight(result, right, { shortest = true } = {}) {
  expect(result.status).toBe(right.status);
  if (right.cost === undefined) return expect(result.path).toBeNull();
  expectLegal(right.graph, result.path);
  expect(result.path.cells[0]).toBe(right.start);
  expect(right.stops).toContain(result.path.cells.at(-1));
  if (shortest) expect(result.path.cost).toBeCloseTo(right.cost, 8);
}
