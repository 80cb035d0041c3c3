import { type Estimate, estimateFor } from "../search/estimate.js";
import { Goal } from "../search/goal.js";
import type { Route } from "../search/path.js";
import type { Query } from "../search/query.js";
import type { Rules } from "../search/rules.js";
import { BestFirst } from "../solvers/best-first.js";
import { CellGraph } from "./cell-graph.js";
import { Compass } from "./compass.js";
import type { Guide } from "./guide.js";
import { Landmarks } from "./landmarks.js";

/** Eight readings fill one cache line. */
const LANDMARK_COUNT = 8;

/** Routes over terrain, links, thin walls and cut corners: A* over the cells, with landmarks to sharpen its estimate. */
export class CellGuide implements Guide, Estimate {
  expanded = 0;
  private readonly rules: Rules;
  private readonly cols: number;
  private readonly regions: Int32Array;
  private readonly readings: Float64Array;
  private readonly compass: Compass;
  private estimate: Estimate | undefined = undefined;

  constructor(rules: Rules) {
    const graph = new CellGraph(rules);
    const landmarks = new Landmarks(graph, LANDMARK_COUNT);
    this.rules = rules;
    this.cols = rules.grid.cols;
    this.regions = graph.regions;
    this.readings = landmarks.readings;
    this.compass = new Compass(landmarks);
  }

  mayJoin(start: number, end: number): boolean {
    return this.regions[start] === this.regions[end];
  }

  route(start: number, end: number): Route | undefined {
    if (!this.mayJoin(start, end)) return undefined;
    const { rules } = this;
    const goal = new Goal(rules.grid, [end]);
    const query: Query = { rules, start, goal, closest: false, fewestTurns: false, costLimit: Infinity };
    this.estimate = estimateFor(query);
    this.compass.aim(this.readingsAt(start), this.readingsAt(end));
    const search = new BestFirst(query, { costLimit: Infinity, estimate: this });
    search.run(Infinity);
    search.finish();
    this.expanded += search.expanded;
    return search.route;
  }

  at(row: number, col: number): number {
    return this.compass.raise(this.estimate?.at(row, col) ?? 0, row * this.cols + col);
  }

  private readingsAt(cell: number): Float64Array {
    return this.readings.subarray(cell * LANDMARK_COUNT, (cell + 1) * LANDMARK_COUNT);
  }
}
