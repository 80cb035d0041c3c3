import type { Grid } from "../grid/grid.js";
import { Legs } from "../search/legs.js";
import { arcsBetween, CornerGraph } from "./corner-graph.js";
import { Corners } from "./corners.js";
import { Hierarchy } from "./hierarchy.js";
import { Landmarks } from "./landmarks.js";

const LANDMARK_COUNT = 12;

/**
 * All that is worked out in advance about even ground. Contraction does most for mazes and rooms, and landmarks for
 * the open and cluttered parts that won't contract.
 */
export class CornerIndex {
  readonly grid: Grid;
  readonly legs: Legs;
  readonly corners: Corners;
  /** The region of each corner. */
  readonly regions: Int32Array;
  readonly landmarks: Landmarks;
  readonly hierarchy: Hierarchy;
  /** Each corner's row and column, side by side. */
  private readonly places: Int32Array;
  /** What one diagonal step saves over two straight ones. */
  private readonly diagonalSaving: number;

  constructor(grid: Grid, diagonal: boolean) {
    this.grid = grid;
    this.legs = new Legs(grid.cols, diagonal);
    this.corners = new Corners(grid, diagonal);
    const { cells } = this.corners;
    const graph = new CornerGraph(this.corners);
    this.regions = graph.regions;
    this.landmarks = new Landmarks(graph, LANDMARK_COUNT);
    this.hierarchy = new Hierarchy(arcsBetween(this.corners, "through"), cells, grid.cols, this.legs);
    this.places = new Int32Array(cells.length * 2);
    for (let corner = 0; corner < cells.length; corner++) {
      this.places[corner * 2] = grid.rowOf(cells[corner]);
      this.places[corner * 2 + 1] = grid.colOf(cells[corner]);
    }
    this.diagonalSaving = diagonal ? 2 - Math.SQRT2 : 0;
  }

  /** The cost from a corner to a cell if nothing were in the way. */
  openDistance(corner: number, row: number, col: number): number {
    const rows = Math.abs(this.places[corner * 2] - row);
    const cols = Math.abs(this.places[corner * 2 + 1] - col);
    return rows + cols - this.diagonalSaving * Math.min(rows, cols);
  }
}
