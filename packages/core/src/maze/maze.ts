import { checkCost, checkFlag, show } from "../checks.js";
import { GridwayError } from "../error.js";
import { checkSize, Grid } from "../grid/grid.js";
import { Contents } from "./contents.js";
import { fewestSteps } from "./fewest-steps.js";
import { contentsFromRows, type Row } from "./from-rows.js";
import { Handles } from "./handles.js";
import type { Legend } from "./legend.js";
import { cellAt, cellsAt, checkCell, labelOf, type Point } from "./point.js";
import type { CellValue, Position } from "./position.js";
import { toText, valueAt } from "./symbols.js";

/**
 * A grid of walls and floor, with terrain costs, thin walls, links, a start and ends.
 *
 * @example
 * const maze = new Maze(["S.#", "..E"]);
 * const level = new Maze(tiles, { walls: [7, 8], costs: { 3: 2.5 } });
 */
export class Maze {
  readonly rows: number;
  readonly cols: number;
  readonly #contents: Contents;
  #handles: Handles | undefined;
  #positions: readonly Position[] | undefined;

  /**
   * Without a legend `#` is a wall, `S` the start, `E` an end and other characters floor, and the numbers
   * 0, 1, 2 and 3 are floor, wall, start and end. Cells that a short row lacks are walls.
   */
  constructor(rows: readonly Row[], legend?: Legend);
  /** @internal */
  constructor(contents: Contents);
  constructor(source: readonly Row[] | Contents, legend?: Legend) {
    this.#contents = source instanceof Contents ? source : contentsFromRows(source, legend);
    this.rows = this.#contents.grid.rows;
    this.cols = this.#contents.grid.cols;
  }

  /** A maze that is all floor, with no start or end. */
  static empty(rows: number, cols: number): Maze {
    checkSize(rows, cols);
    return new Maze(new Contents(new Grid(rows, cols, new Uint8Array(rows * cols))));
  }

  /** @internal */
  static contentsOf(maze: Maze): Contents {
    if (#contents in Object(maze)) return maze.#contents;
    throw new GridwayError("invalid-maze", `expected a Maze, such as new Maze(rows), not ${show(maze)}`);
  }

  /** Where searches begin unless they are given `from`. */
  get start(): Position | null {
    return this.#contents.start < 0 ? null : this.positionOf(this.#contents.start);
  }

  /** The first of {@link ends}. */
  get end(): Position | null {
    const [first] = this.#contents.ends;
    return first === undefined ? null : this.positionOf(first);
  }

  /** Where searches stop unless they are given `to`. */
  get ends(): Position[] {
    return Array.from(this.#contents.ends, (cell) => this.positionOf(cell));
  }

  /** Every Position, row by row, so that `positions[row * cols + col]` is that cell. It makes an object a cell. */
  get positions(): readonly Position[] {
    this.#positions ??= Array.from({ length: this.rows * this.cols }, (_, cell) => this.positionOf(cell));
    return this.#positions;
  }

  /** A fresh copy of every cell's value, as `grid[row][col]`. */
  get grid(): CellValue[][] {
    const { rows, cols } = this;
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => valueAt(this.#contents, row * cols + col)),
    );
  }

  /** The Position at a point: the same object for the same cell. */
  at(point: Point): Position {
    return this.positionOf(this.#cellAt(point));
  }

  /** The Position of a cell that is given as `row * cols + col`, as in a path's or a field's `cells`. */
  positionOf(cell: number): Position {
    checkCell(this.#contents.grid, "cell", cell);
    this.#handles ??= new Handles(this.#contents);
    return this.#handles.at(cell);
  }

  /** Whether a cell is a wall. */
  isWall(point: Point): boolean {
    return this.#contents.grid.walls[this.#cellAt(point)] === 1;
  }

  /** Makes a cell a wall, or floor again with the cost that it had. */
  setWall(point: Point, wall = true): void {
    this.#contents.grid.setWall(this.#cellAt(point), checkFlag("wall", wall));
  }

  /** The cost of a straight step into a cell when it is floor. */
  costAt(point: Point): number {
    const cell = this.#cellAt(point);
    return this.#contents.grid.terrain?.costs[cell] ?? 1;
  }

  /** Sets the cost of a straight step into a cell: finite, and above 0. */
  setCost(point: Point, cost: number): void {
    this.#contents.grid.setCost(this.#cellAt(point), checkCost("cost", cost));
  }

  /** Moves the start, or takes it away. */
  setStart(point: Point | null): void {
    this.#contents.start = point === null ? -1 : cellAt(this.#contents.grid, point, "start");
  }

  /** Replaces the ends with one, several or none. */
  setEnd(points: Point | readonly Point[] | null): void {
    this.#contents.ends = new Set(points === null ? [] : cellsAt(this.#contents.grid, points, "end"));
  }

  /** A copy that can be edited apart from this one. Searches don't need one. */
  clone(): Maze {
    const { grid, start, ends, given } = this.#contents;
    return new Maze(new Contents(grid.clone(), start, ends, given));
  }

  /** One line a row, in `#`, `.`, `S` and `E`. Terrain is its cost from 2 to 9, or else `~`. */
  toString(): string {
    return toText(this.#contents);
  }

  /** The labels along a route with the fewest steps, found in the order of `getNeighbors()`. It ignores terrain. */
  breadthFirstSearch(): string[] | "No way out!" {
    const { grid, start, ends } = this.#contents;
    if (start < 0) throw new GridwayError("no-start", "the maze has no start: mark one with S, or call setStart");
    if (ends.size === 0) throw new GridwayError("no-end", "the maze has no end: mark one with E, or call setEnd");
    const route = fewestSteps(grid, start, ends);
    return route?.map((cell) => labelOf(grid.rowOf(cell), grid.colOf(cell))) ?? "No way out!";
  }

  #cellAt(point: Point): number {
    return cellAt(this.#contents.grid, point);
  }
}
