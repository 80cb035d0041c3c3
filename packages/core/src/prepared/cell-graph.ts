import { FIRST_DIAGONAL, opposite } from "../grid/directions.js";
import type { Grid } from "../grid/grid.js";
import { Frontier } from "../search/frontier.js";
import type { Rules } from "../search/rules.js";
import { settleAll } from "../search/settle-all.js";
import type { Surveyable } from "./landmarks.js";
import { findRegions } from "./regions.js";

/** Costs are cut off at this many of the cheapest step, so that the difference of two keeps its precision. */
const MOST_STEPS = 1e7;

/** The floor cells and every step between them, under any rules. */
export class CellGraph implements Surveyable {
  readonly regions: Int32Array;
  readonly symmetric: boolean;
  private readonly rules: Rules;
  private readonly costLimit: number;

  constructor(rules: Rules) {
    const { movement, grid } = rules;
    let cheapest = Infinity;
    this.rules = rules;
    this.regions = findRegions(grid.walls.length, (cell, join) => {
      if (grid.walls[cell]) return false;
      for (let step = movement.stepsFrom(cell) - 1; step >= 0; step--) {
        cheapest = Math.min(cheapest, movement.prices[step]);
        join(movement.cells[step]);
      }
      return true;
    });
    this.symmetric = !grid.costs && !grid.hasLinks && !hasOneWayWalls(grid);
    this.costLimit = Math.min(cheapest * MOST_STEPS, Number.MAX_VALUE);
  }

  measure(sources: readonly number[], backward: boolean, costs: Float64Array): void {
    const frontier = new Frontier(this.rules, sources, { costLimit: this.costLimit, backward });
    costs.fill(this.costLimit);
    for (const cell of settleAll(frontier)) costs[cell] = frontier.nodes.costOf(cell);
    frontier.release();
  }
}

function hasOneWayWalls(grid: Grid): boolean {
  for (let cell = 0; grid.thinWallCells > 0 && cell < grid.walls.length; cell++) {
    for (let direction = 0; direction < FIRST_DIAGONAL; direction++) {
      if (!grid.hasThinWall(cell, direction)) continue;
      if (!grid.hasThinWall(grid.neighbor(cell, direction), opposite(direction))) return true;
    }
  }
  return false;
}
