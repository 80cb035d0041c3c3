// Random mazes, each kept in step with a model of it.
import { Maze } from "@gridway/core";
import fc from "fast-check";
import { Model, STRAIGHT } from "./model";

const COSTS = [0.1, 0.25, 0.5, 2, 2, 3, 7.3];

/** Runs `check` with a fresh source of randomness for each of `runs` seeds. THOROUGH=20 runs twenty times as many. */
export function forSeeds(runs, check) {
  const numRuns = runs * Number(process.env.THOROUGH ?? 1);
  const property = fc.property(fc.noShrink(fc.noBias(fc.integer())), (seed) => void check(new Dice(seed)));
  fc.assert(property, { seed: 2026, numRuns });
}

class Dice {
  constructor(seed) {
    this.state = seed;
  }

  next() {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) | 0;
    return (Math.imul(this.state ^ (this.state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  }

  between = (least, most) => least + Math.floor(this.next() * (most - least + 1));
  chance = (odds) => this.next() < odds;
  pick = (choices) => choices[this.between(0, choices.length - 1)];
}

export class World {
  constructor(dice, { rows = dice.between(1, 9), cols = dice.between(1, 9), plain = dice.chance(0.25), density } = {}) {
    this.dice = dice;
    this.maze = Maze.empty(rows, cols);
    this.model = new Model(rows, cols);
    const extras = plain ? [] : ["setCost", "disconnect", "link", "door"].filter(() => dice.chance(0.5));
    this.edits = ["toggleWall", ...extras];
    const odds = density ?? dice.pick([0, 0.05, 0.1, 0.2, 0.3, 0.4]);
    for (const cell of this.model.cells) if (dice.chance(odds)) this.setWall(cell, true);
    for (const edit of extras) {
      const most = edit === "link" || edit === "door" ? dice.pick([2, 12]) : rows * cols * dice.pick([0.2, 1]);
      for (let count = dice.between(1, most); count > 0; count--) this[edit]();
    }
  }

  anyCell = () => this.dice.pick(this.model.cells);
  anyPoint = () => this.model.point(this.anyCell());
  at = (cell) => this.maze.at(this.model.point(cell));

  /** Mostly floor, so that most queries get as far as a search. */
  likelyFloor(options = {}) {
    const tries = [this.anyCell(), this.anyCell(), this.anyCell()];
    return this.model.point(tries.find((cell) => this.model.fits(cell, options)) ?? tries[0]);
  }

  setWall(cell, wall) {
    this.maze.setWall(this.model.point(cell), wall);
    this.model.walls[wall ? "add" : "delete"](cell);
  }

  /** Rectangles and diagonal lines of wall, as rooms and streets have. */
  addBlocks(count, longest) {
    const { dice, model } = this;
    for (let block = 0; block < count; block++) {
      const { row, col } = this.anyPoint();
      const [height, width, slant] = [dice.between(1, longest), dice.between(1, longest), dice.pick([0, 0, 1, -1])];
      for (let down = 0; down < height; down++) {
        for (let across = slant * down; across < slant * down + width; across++) {
          if (model.inside(row + down, col + across))
            this.setWall(model.cell({ row: row + down, col: col + across }), true);
        }
      }
    }
  }

  edit() {
    this[this.dice.pick(this.edits)]();
  }

  toggleWall() {
    const cell = this.anyCell();
    this.setWall(cell, !this.model.walls.has(cell));
  }

  setCost() {
    const [cell, cost] = [this.anyCell(), this.dice.pick([1, ...COSTS])];
    this.maze.setCost(this.model.point(cell), cost);
    this.model.costs.set(cell, cost);
  }

  disconnect() {
    this.#join("disconnect", ...this.#sidePair(), {});
  }

  door() {
    this.#join("connect", ...this.#sidePair(), { cost: this.dice.pick([undefined, 1, 4]) });
  }

  link() {
    this.#join("connect", this.anyCell(), this.anyCell(), { cost: this.dice.pick([undefined, undefined, ...COSTS]) });
  }

  rules() {
    const moves = this.dice.pick([4, 8]);
    return moves === 4 ? { moves } : { moves, cutCorners: this.dice.pick(["never", "never", "one", "both"]) };
  }

  /** A random query, in which each of the named options is as likely there as not. */
  query(...names) {
    const { dice } = this;
    const values = {
      size: () => dice.pick([2, 2, 3]),
      avoid: () => Array.from({ length: dice.between(0, 3) }, this.anyPoint),
      within: () => dice.pick([0, 1, 1.5, 2, Math.sqrt(5), 4]),
      maxCost: () => dice.pick([0, 1, 3, 4.5, 8, 15]),
      closest: () => true,
      fewestTurns: () => true,
    };
    const options = this.rules();
    for (const name of names) if (dice.chance(0.4)) options[name] = values[name]();
    const end = () => (dice.chance(0.8) ? this.likelyFloor(options) : this.anyPoint());
    const to = dice.chance(0.7) ? end() : Array.from({ length: dice.pick([2, 3, 11]) }, end);
    return { ...options, from: this.likelyFloor(options), to };
  }

  #sidePair() {
    const { row, col } = this.anyPoint();
    const [down, across] = this.dice.pick(STRAIGHT);
    const other = this.model.inside(row + down, col + across) ? { row: row + down, col: col + across } : { row, col };
    return [this.model.cell({ row, col }), this.model.cell(other)];
  }

  #join(verb, from, to, options) {
    if (from === to) return;
    const oneWay = this.dice.chance(0.4);
    this.at(from)[verb](this.at(to), { ...options, oneWay });
    this.model[verb](from, to, options.cost);
    if (!oneWay) this.model[verb](to, from, options.cost);
  }
}
