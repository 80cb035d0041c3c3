// A naive model of a maze and its rules, which shares nothing with the code under test.

export const STRAIGHT = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
];
const DIAGONAL = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];
export const EPSILON = 1e-9;

export class Model {
  walls = new Set();
  costs = new Map();
  /** "from>to" for each side that can't be crossed that way. */
  shut = new Set();
  links = new Map();

  constructor(rows, cols) {
    this.rows = rows;
    this.cols = cols;
    this.cells = Array.from({ length: rows * cols }, (_, cell) => cell);
  }

  point = (cell) => ({ row: Math.floor(cell / this.cols), col: cell % this.cols });
  cell = ({ row, col }) => row * this.cols + col;
  inside = (row, col) => row >= 0 && col >= 0 && row < this.rows && col < this.cols;
  costAt = (cell) => this.costs.get(cell) ?? 1;

  distance(a, b) {
    const [p, q] = [this.point(a), this.point(b)];
    return Math.sqrt((p.row - q.row) ** 2 + (p.col - q.col) ** 2);
  }

  connect(from, to, cost) {
    const key = `${from}>${to}`;
    if (this.distance(from, to) > 1) this.links.set(key, cost ?? this.links.get(key) ?? 1);
    else if (cost === undefined) {
      this.shut.delete(key);
      this.links.delete(key);
    } else {
      this.shut.add(key);
      this.links.set(key, cost);
    }
  }

  disconnect(from, to) {
    this.links.delete(`${from}>${to}`);
    if (this.distance(from, to) === 1) this.shut.add(`${from}>${to}`);
  }

  /** The cells under a unit, or as many of them as are in the maze. */
  footprint(cell, size = 1) {
    const { row, col } = this.point(cell);
    const cells = [];
    for (let r = row; r < row + size; r++) {
      for (let c = col; c < col + size; c++) if (this.inside(r, c)) cells.push(r * this.cols + c);
    }
    return cells;
  }

  fits(cell, { size = 1, avoid = [] }) {
    const under = this.footprint(cell, size);
    if (under.length < size * size) return false;
    if (under.some((part) => this.walls.has(part) || avoid.some((point) => this.cell(point) === part))) return false;
    return !under.some((a) => under.some((b) => this.shut.has(`${a}>${b}`) && this.shut.has(`${b}>${a}`)));
  }

  crossesThinWall(from, to, { size = 1 }) {
    const under = this.footprint(from, size);
    return under.length === size * size && under.some((part) => this.shut.has(`${part}>${part + to - from}`));
  }

  /** For each cell, a map from each cell one move away to that move's cost. */
  graph(options) {
    const { moves = 4, cutCorners = "never" } = options;
    const fits = this.cells.map((cell) => this.fits(cell, options));
    const graph = this.cells.map((cell) => {
      const out = new Map();
      const { row, col } = this.point(cell);
      for (const [down, across] of moves === 4 ? STRAIGHT : [...STRAIGHT, ...DIAGONAL]) {
        const next = cell + down * this.cols + across;
        if (!this.inside(row + down, col + across) || !fits[cell] || !fits[next]) continue;
        if (down === 0 || across === 0) {
          if (!this.crossesThinWall(cell, next, options)) out.set(next, this.costAt(next));
          continue;
        }
        const open = [cell + down * this.cols, cell + across].filter(
          (via) =>
            (fits[via] || cutCorners === "both") &&
            !this.crossesThinWall(cell, via, options) &&
            !this.crossesThinWall(via, next, options),
        );
        if (open.length >= (cutCorners === "never" ? 2 : 1)) out.set(next, Math.SQRT2 * this.costAt(next));
      }
      return out;
    });
    for (const [key, cost] of this.links) {
      const [from, to] = key.split(">").map(Number);
      if (fits[from] && fits[to]) graph[from].set(to, Math.min(cost, graph[from].get(to) ?? Infinity));
    }
    return graph;
  }

  /** Whether going a, b, c bends at b. Both ends of a leap count as bends. */
  bends(a, b, c) {
    const [p, q, r] = [a, b, c].map(this.point);
    const straight = q.row - p.row === r.row - q.row && q.col - p.col === r.col - q.col;
    return !straight || this.distance(a, b) > 1.5;
  }

  turnsOf(cells) {
    return [...cells].filter(
      (cell, at) => at > 0 && at < cells.length - 1 && this.bends(cells[at - 1], cell, cells[at + 1]),
    ).length;
  }
}
