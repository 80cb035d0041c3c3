import { show } from "../checks.js";
import { GridwayError } from "../error.js";
import { colStepOf, directionOf, FIRST_DIAGONAL, rowStepOf } from "./directions.js";
import { Links } from "./links.js";
import { Terrain } from "./terrain.js";

/** The most cells that a maze may have. */
export const MAX_CELLS = 100_000_000;

/** Refuses a size before anything is allocated for it. */
export function checkSize(rows: number, cols: number): void {
  if (!Number.isInteger(rows) || !Number.isInteger(cols) || rows < 1 || cols < 1) {
    throw new GridwayError(
      "invalid-maze",
      `a maze needs whole numbers of rows and columns, 1 or more: ${show(rows)}×${show(cols)}`,
    );
  }
  if (rows * cols > MAX_CELLS) {
    throw new GridwayError("too-large", `a ${rows}×${cols} maze is over the limit of 100 million cells`);
  }
}

/** Something worked out from a grid and kept with it, which mends itself around each edit. */
export interface Layer {
  /** Called after the wall of a cell has changed, or with `thin` its thin walls. */
  repair(row: number, col: number, thin: boolean): void;
}

/** What solvers see of a maze: flat arrays, in which a cell is `row * cols + col`. */
export class Grid {
  readonly rows: number;
  readonly cols: number;
  /** 1 for a wall, 0 for floor. */
  readonly walls: Uint8Array;
  /** For each cell, bit `d` is set if it can't be left in straight direction `d`. */
  thinWalls: Uint8Array | undefined = undefined;
  /** How many cells have a thin wall. */
  thinWallCells = 0;
  terrain: Terrain | undefined = undefined;
  links: Links | undefined = undefined;
  /** Counts the edits, so that paused searches and routers can tell when they are out of date. */
  version = 0;
  private readonly layerNames: string[] = [];
  private readonly layers: Layer[] = [];

  constructor(rows: number, cols: number, walls: Uint8Array) {
    this.rows = rows;
    this.cols = cols;
    this.walls = walls;
  }

  /** The cost of entering each cell, or nothing if they all cost 1. */
  get costs(): Float64Array | undefined {
    return this.terrain?.unevenCells ? this.terrain.costs : undefined;
  }

  get hasLinks(): boolean {
    return this.links !== undefined && this.links.leaving.size > 0;
  }

  clone(): Grid {
    const copy = new Grid(this.rows, this.cols, this.walls.slice());
    copy.terrain = this.costs && new Terrain(this.costs.slice(), this.cols);
    copy.thinWalls = this.thinWalls?.slice();
    copy.thinWallCells = this.thinWallCells;
    for (const { from, to, cost } of this.links?.list() ?? []) copy.setLink(from, to, cost);
    return copy;
  }

  rowOf(cell: number): number {
    return (cell / this.cols) | 0;
  }

  colOf(cell: number): number {
    return cell % this.cols;
  }

  contains(row: number, col: number): boolean {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  /** The cell one step away, or -1 beyond the edge. */
  neighbor(cell: number, direction: number): number {
    const row = this.rowOf(cell) + rowStepOf(direction);
    const col = this.colOf(cell) + colStepOf(direction);
    return this.contains(row, col) ? row * this.cols + col : -1;
  }

  /** The direction of the step between two cells, or `LINK` if they don't touch. */
  directionBetween(from: number, to: number): number {
    return directionOf(this.rowOf(to) - this.rowOf(from), this.colOf(to) - this.colOf(from));
  }

  hasThinWall(cell: number, direction: number): boolean {
    return this.thinWalls !== undefined && (this.thinWalls[cell] & (1 << direction)) !== 0;
  }

  /** The layer of this name, which `make` builds the first time. */
  layer<T extends Layer>(name: string, make: (grid: Grid) => T): T {
    const index = this.layerNames.indexOf(name);
    if (index >= 0) return this.layers[index] as T;
    const layer = make(this);
    this.layerNames.push(name);
    this.layers.push(layer);
    return layer;
  }

  setWall(cell: number, wall: boolean): void {
    if (this.walls[cell] === Number(wall)) return;
    this.walls[cell] = Number(wall);
    this.edited(cell, false);
  }

  /** Runs `work` while `cells` are walls too. It doesn't count as an edit. */
  withWalls<T>(cells: readonly number[], work: () => T): T {
    const { version } = this;
    const floor = cells.filter((cell) => !this.walls[cell]);
    for (const cell of floor) this.setWall(cell, true);
    this.version = version;
    try {
      return work();
    } finally {
      for (const cell of floor) this.setWall(cell, false);
      this.version = version;
    }
  }

  setCost(cell: number, cost: number): void {
    if ((this.terrain?.costs[cell] ?? 1) === cost) return;
    this.terrain ??= new Terrain(new Float64Array(this.walls.length).fill(1), this.cols);
    this.terrain.set(cell, cost);
    this.version++;
  }

  setThinWalls(cell: number, directions: number): void {
    const before = this.thinWalls?.[cell] ?? 0;
    if (before === directions) return;
    this.thinWalls ??= new Uint8Array(this.walls.length);
    this.thinWalls[cell] = directions;
    this.thinWallCells += Number(directions !== 0) - Number(before !== 0);
    this.edited(cell, true);
  }

  /**
   * Makes `to` a neighbour of `from`. Between cells that share a side, no cost means the ordinary step,
   * and a cost means a link in place of that step: a door in a thin wall.
   */
  connect(from: number, to: number, cost: number | undefined): void {
    const shareSide = this.setSide(from, to, cost !== undefined);
    this.setLink(from, to, shareSide ? cost : (cost ?? this.links?.costOf(from, to) ?? 1));
  }

  disconnect(from: number, to: number): void {
    this.setSide(from, to, true);
    this.setLink(from, to, undefined);
  }

  /** The cells that `cell` leads to, walls included: up, left, down, right, then its links. */
  adjacent(cell: number): number[] {
    const cells: number[] = [];
    for (let direction = 0; direction < FIRST_DIAGONAL; direction++) {
      const next = this.neighbor(cell, direction);
      if (next >= 0 && !this.hasThinWall(cell, direction)) cells.push(next);
    }
    return cells.concat([...(this.links?.leaving.get(cell)?.keys() ?? [])]);
  }

  /** Shuts or opens the side that two cells share. False if they share none. */
  private setSide(from: number, to: number, shut: boolean): boolean {
    const direction = this.directionBetween(from, to);
    if (direction >= FIRST_DIAGONAL) return false;
    const others = (this.thinWalls?.[from] ?? 0) & ~(1 << direction);
    this.setThinWalls(from, others | (Number(shut) << direction));
    return true;
  }

  private setLink(from: number, to: number, cost: number | undefined): void {
    if (this.links?.costOf(from, to) === cost) return;
    this.links ??= new Links();
    if (cost === undefined) this.links.delete(from, to);
    else
      this.links.set(
        from,
        to,
        cost,
        Math.abs(this.rowOf(to) - this.rowOf(from)) + Math.abs(this.colOf(to) - this.colOf(from)),
      );
    this.version++;
  }

  private edited(cell: number, thin: boolean): void {
    this.version++;
    for (const layer of this.layers) layer.repair(this.rowOf(cell), this.colOf(cell), thin);
  }
}
