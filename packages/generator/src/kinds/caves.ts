import { borderOf, type Generator, type Layout, type Request } from "../generator.js";

const FLOOR = 0;
const ROCK = 1;
const JOINED = 2;
const ROCK_SHARE = 0.45;
const SMOOTHING_ROUNDS = 4;
const CLEARING = 3;

/** Noise smoothed into caverns by a cellular automaton, with tunnels that join them all. */
export const caves: Generator<"caves"> = {
  name: "caves",
  description: "Rounded caverns, all joined by tunnels",
  options: ["ends"],
  rows: 21,
  cols: 39,
  build,
};

function build(request: Request): Layout {
  const { rows, cols, random } = request;
  let walls = new Uint8Array(rows * cols);
  let spare = new Uint8Array(rows * cols);
  for (let cell = 0; cell < walls.length; cell++) walls[cell] = random.chance(ROCK_SHARE) ? ROCK : FLOOR;
  for (let round = 0; round < SMOOTHING_ROUNDS; round++) {
    smooth(walls, spare, request);
    [walls, spare] = [spare, walls];
  }

  const [top, left] = [borderOf(rows), borderOf(cols)];
  if (top) walls.fill(ROCK, 0, cols).fill(ROCK, -cols);
  if (left) for (let row = 0; row < rows; row++) walls[row * cols] = walls[row * cols + cols - 1] = ROCK;
  const start = top * cols + left;
  const end = rows * cols - 1 - start;
  for (let row = 0; row < Math.min(CLEARING, rows - 2 * top); row++) {
    for (let col = 0; col < Math.min(CLEARING, cols - 2 * left); col++) {
      walls[start + row * cols + col] = walls[end - row * cols - col] = FLOOR;
    }
  }
  joinCaverns(walls, request);
  for (let cell = 0; cell < walls.length; cell++) walls[cell] &= ROCK;
  return { walls, start, end };
}

/** Each cell follows the majority of the 3×3 block round it. The edge keeps its noise, to favour neither. */
function smooth(before: Uint8Array, after: Uint8Array, { rows, cols }: Request): void {
  after.set(before);
  const rockInColumn = (cell: number): number => before[cell - cols] + before[cell] + before[cell + cols];
  for (let row = 1; row < rows - 1; row++) {
    let behind = rockInColumn(row * cols);
    let here = rockInColumn(row * cols + 1);
    for (let cell = row * cols + 1; cell < (row + 1) * cols - 1; cell++) {
      const ahead = rockInColumn(cell + 1);
      after[cell] = behind + here + ahead >= 5 ? ROCK : FLOOR;
      behind = here;
      here = ahead;
    }
  }
}

/**
 * Meets the caverns in reading order. All floor before a cavern's first cell is joined already, so a tunnel
 * that wanders up and left from there is done at the first floor it meets, which at worst is the start.
 */
function joinCaverns(cells: Uint8Array, { rows, cols, random }: Request): void {
  const [top, left] = [borderOf(rows), borderOf(cols)];
  for (let first = cells.indexOf(FLOOR); first >= 0; first = cells.indexOf(FLOOR, first)) {
    markJoined(cells, cols, first);
    let row = Math.floor(first / cols);
    let col = first % cols;
    while (row > top || col > left) {
      if (col === left || (row > top && random.chance(0.5))) row--;
      else col--;
      if (cells[row * cols + col] === JOINED) break;
      cells[row * cols + col] = JOINED;
    }
  }
}

function markJoined(cells: Uint8Array, cols: number, first: number): void {
  let wave: number[] = [];
  const reach = (cell: number): void => {
    if (cells[cell] !== FLOOR) return;
    cells[cell] = JOINED;
    wave.push(cell);
  };
  reach(first);
  while (wave.length > 0) {
    const reached = wave;
    wave = [];
    for (const cell of reached) {
      const col = cell % cols;
      if (cell >= cols) reach(cell - cols);
      if (col > 0) reach(cell - 1);
      if (cell + cols < cells.length) reach(cell + cols);
      if (col < cols - 1) reach(cell + 1);
    }
  }
}
