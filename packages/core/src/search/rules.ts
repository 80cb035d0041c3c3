import { invalidOption } from "../checks.js";
import { GridwayError } from "../error.js";
import type { Grid } from "../grid/grid.js";
import { type CutCorners, Movement, type MoveRule } from "../grid/movement.js";
import { gridForUnit } from "../grid/unit-grid.js";
import { Maze } from "../maze/maze.js";
import { cellsAt, type Point } from "../maze/point.js";

/** How a unit moves. Every search and query takes these. */
export interface MoveOptions {
  /** 4 (default) for straight steps, or 8 for diagonal ones too. */
  moves?: 4 | 8;
  /** With 8 moves, how many of the two cells beside a diagonal step may be walls. Default `"never"`. */
  cutCorners?: CutCorners;
  /** The side of a square unit, which is placed and charged by its top-left cell. Default 1. */
  size?: number;
  /** Cells that are walls for this query only, such as other units. */
  avoid?: Point | readonly Point[];
}

export const MOVE_KEYS = ["moves", "cutCorners", "size", "avoid"];

const NO_CELLS: readonly number[] = [];

/** Checked {@link MoveOptions}, bound to a maze. */
export class Rules {
  readonly maze: Maze;
  /** The maze's own grid. */
  readonly base: Grid;
  /** The grid to search, which differs for a large unit. */
  readonly grid: Grid;
  readonly rule: MoveRule;
  readonly size: number;
  readonly avoid: readonly number[];

  constructor(maze: Maze, options: MoveOptions) {
    const { moves = 4, cutCorners = "never", size = 1, avoid } = options;
    this.maze = maze;
    this.base = Maze.contentsOf(maze).grid;
    if (moves !== 4 && moves !== 8) throw invalidOption("moves", "4 or 8", moves);
    if (cutCorners !== "never" && cutCorners !== "one" && cutCorners !== "both") {
      throw invalidOption("cutCorners", '"never", "one" or "both"', cutCorners);
    }
    if (moves === 4 && cutCorners !== "never") {
      const message = "cutting corners needs 8 moves: with 4 there are no diagonal steps";
      throw new GridwayError("invalid-option", message, { option: "cutCorners" });
    }
    if (!Number.isInteger(size) || size < 1) throw invalidOption("size", "a whole number, 1 or more", size);
    this.rule = moves === 4 ? "straight" : cutCorners;
    this.size = size;
    this.avoid = avoid === undefined ? NO_CELLS : cellsAt(this.base, avoid, "avoided cell");
    this.grid = gridForUnit(this.base, size);
  }

  get movement(): Movement {
    return Movement.of(this.grid, this.rule);
  }

  /** Runs `work` while the avoided cells are walls, so that no solver need know of them. */
  apply<T>(work: () => T): T {
    return this.avoid.length === 0 ? work() : this.base.withWalls(this.avoid, work);
  }
}
