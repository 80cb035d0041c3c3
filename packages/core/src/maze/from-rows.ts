import { show } from "../checks.js";
import { GridwayError } from "../error.js";
import { checkSize, Grid } from "../grid/grid.js";
import { Terrain } from "../grid/terrain.js";
import { Contents } from "./contents.js";
import { END, type Interpreter, interpreterFor, type Legend, type Meaning, START, WALL } from "./legend.js";
import { labelOf } from "./point.js";
import type { CellValue } from "./position.js";

/** A row of a maze: a string with one character a cell, an array or a typed array. */
export type Row = string | ArrayLike<CellValue>;

const LACKING: Meaning = { value: "#", role: WALL, cost: 1 };
const SURROGATE = /[\ud800-\udbff]/;

/** Numbers each distinct value, so that its meaning is worked out once. */
class Palette {
  readonly meanings: Meaning[] = [LACKING];
  /** Quick ways in for character codes and small numbers. */
  readonly byCode: number[] = [];
  readonly byNumber: number[] = [];
  private readonly byValue = new Map<CellValue, number>();
  private readonly interpret: Interpreter;

  constructor(interpret: Interpreter) {
    this.interpret = interpret;
  }

  indexOf(value: CellValue, row: number, col: number): number {
    let index = this.byValue.get(value);
    if (index !== undefined) return index;
    if (typeof value !== "string" && !Number.isFinite(value)) {
      throw new GridwayError("invalid-maze", `cell ${labelOf(row, col)} must be text or a number, not ${show(value)}`);
    }
    index = this.meanings.push(this.interpret(value, () => labelOf(row, col))) - 1;
    this.byValue.set(value, index);
    if (typeof value === "string") {
      if (value.length === 1) this.byCode[value.charCodeAt(0)] = index;
    } else if ((value & 0xff) === value) this.byNumber[value] = index;
    return index;
  }
}

function checkRows(rows: readonly Row[]): readonly Row[] {
  if (!Array.isArray(rows)) {
    const advice = typeof rows === "string" ? '; split text into lines, or use readMaze from "gridway/formats"' : "";
    throw new GridwayError("invalid-maze", `a maze is made from an array of rows, not a ${typeof rows}${advice}`);
  }
  return [...rows].map((row: Row, index) => {
    // A character beyond 16 bits, such as an emoji, is still one cell.
    if (typeof row === "string") return SURROGATE.test(row) ? [...row] : row;
    if (Array.isArray(row) || ArrayBuffer.isView(row)) return row;
    throw new GridwayError("invalid-maze", `row ${index} must be a string or an array, not ${show(row)}`);
  });
}

function indexRow(line: Row, row: number, palette: Palette, indexes: Uint8Array | Uint32Array, first: number): void {
  const { byCode, byNumber } = palette;
  if (typeof line === "string") {
    for (let col = 0; col < line.length; col++) {
      indexes[first + col] = byCode[line.charCodeAt(col)] ?? palette.indexOf(line[col], row, col);
    }
    return;
  }
  for (let col = 0; col < line.length; col++) {
    const value = line[col];
    const known = typeof value === "number" ? byNumber[value] : undefined;
    indexes[first + col] = known ?? palette.indexOf(value, row, col);
  }
}

export function contentsFromRows(givenRows: readonly Row[], legend: Legend | undefined): Contents {
  const palette = new Palette(interpreterFor(legend));
  const lines = checkRows(givenRows);
  const cols = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  checkSize(lines.length, cols);

  const count = lines.length * cols;
  let indexes: Uint8Array | Uint32Array = new Uint8Array(count);
  for (let row = 0; row < lines.length; row++) {
    indexRow(lines[row], row, palette, indexes, row * cols);
    if (palette.meanings.length > 256 && indexes instanceof Uint8Array) {
      indexes = new Uint32Array(indexes);
      indexRow(lines[row], row, palette, indexes, row * cols);
    }
  }

  const { meanings } = palette;
  const grid = new Grid(lines.length, cols, new Uint8Array(count));
  if (meanings.some(({ cost }) => cost !== 1)) {
    const costs = new Float64Array(count);
    for (let cell = 0; cell < count; cell++) costs[cell] = meanings[indexes[cell]].cost;
    grid.terrain = new Terrain(costs, cols);
  }
  const roles = meanings.map(({ role }) => role);
  const contents = placeRoles(grid, indexes, roles);
  contents.given = { meanings, indexes };
  return contents;
}

function placeRoles(grid: Grid, indexes: Uint8Array | Uint32Array, roles: readonly number[]): Contents {
  const { walls } = grid;
  const ends: number[] = [];
  let start = -1;
  for (let cell = 0; cell < walls.length; cell++) {
    const role = roles[indexes[cell]];
    if (role <= WALL) walls[cell] = role;
    else if (role === END) ends.push(cell);
    else if (role === START && start < 0) start = cell;
    else {
      const [first, second] = [start, cell].map((at) => labelOf(grid.rowOf(at), grid.colOf(at)));
      throw new GridwayError("invalid-maze", `a maze has one start, but there are two: ${first} and ${second}`);
    }
  }
  return new Contents(grid, start, ends);
}
