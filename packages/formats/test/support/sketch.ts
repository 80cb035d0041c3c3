import { range } from "./picture-files.js";

export const [BLACK, WHITE, GREEN, RED, CLEAR] = [
  [0, 0, 0],
  [255, 255, 255],
  [0, 170, 0],
  [230, 20, 20],
  [0, 0, 0, 0],
];

/** Whole numbers below a bound, from a seed. */
export function randomFrom(seed) {
  let state = seed * 7919 + 1;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** Pixels to draw on. */
export class Sketch {
  constructor(width, height, colourAt = () => WHITE) {
    Object.assign(this, { width, height, data: new Uint8Array(width * height * 4) });
    this.fill(0, 0, width, height, colourAt);
  }

  at(x, y) {
    const at = (Math.min(Math.max(y, 0), this.height - 1) * this.width + Math.min(Math.max(x, 0), this.width - 1)) * 4;
    return [this.data[at], this.data[at + 1], this.data[at + 2], this.data[at + 3]];
  }

  /** Fills a rectangle with a colour, or with one for each x and y. */
  fill(left, top, width, height, colour) {
    const { data } = this;
    for (let y = top; y < top + height; y++) {
      for (let x = left, at = (y * this.width + x) * 4; x < left + width; x++, at += 4) {
        const [red, green, blue, alpha = 255] = Array.isArray(colour) ? colour : colour(x, y);
        [data[at], data[at + 1], data[at + 2], data[at + 3]] = [red, green, blue, alpha];
      }
    }
    return this;
  }

  map(change) {
    return new Sketch(this.width, this.height, (x, y) => change(this.at(x, y).slice(0, 3), x, y));
  }

  blurred() {
    const along = (sketch, across, down) =>
      sketch.map((colour, x, y) => {
        const [before, after] = [sketch.at(x - across, y - down), sketch.at(x + across, y + down)];
        return colour.map((level, channel) => (before[channel] + level + after[channel]) / 3);
      });
    return along(along(this, 1, 0), 0, 1);
  }
}

const ROOMS = 9;

/**
 * A drawn maze with one route, from its top left room to its bottom right one. `route` lists those rooms,
 * and `roomsOn(path)` the rooms that a path of pixels passes.
 */
export function drawMaze({
  seed = 1,
  room = 10,
  thickness = 2,
  margin = 20,
  wall = BLACK,
  floor = WHITE,
  gaps = true,
} = {}) {
  const side = 2 * ROOMS + 1;
  const random = randomFrom(seed);
  const open = new Set(gaps ? [1, side * side - 2] : []);
  let route = [];
  const carve = (cell, trail) => {
    open.add(cell);
    if (cell === side * side - side - 2) route = trail;
    for (const steps = [1, -1, side, -side]; steps.length > 0; ) {
      const [step] = steps.splice(random(steps.length), 1);
      const next = cell + 2 * step;
      if (next < 0 || next >= side * side || (next % side) % 2 === 0 || open.has(next)) continue;
      open.add(cell + step);
      carve(next, [...trail, next]);
    }
  };
  carve(side + 1, [side + 1]);

  const pitch = room + thickness;
  const size = ROOMS * pitch + thickness + 2 * margin;
  const bands = range(size).map((pixel) => {
    if (pixel < margin || pixel >= size - margin) return Number.NaN;
    return 2 * Math.floor((pixel - margin) / pitch) + Number((pixel - margin) % pitch >= thickness);
  });
  const sketch = new Sketch(size, size, (x, y) => {
    const cell = bands[y] * side + bands[x];
    if (Number.isNaN(cell) || open.has(cell)) return floor;
    return Array.isArray(wall) ? wall : wall(bands[x], bands[y]);
  });
  const roomsOn = (path) => {
    const inRooms = [...path].filter(({ x, y }) => bands[x] % 2 === 1 && bands[y] % 2 === 1);
    return [...new Set(inRooms.map(({ x, y }) => bands[y] * side + bands[x]))];
  };
  /** The first pixel of a room, across or down. */
  const roomAt = (index) => margin + index * pitch + thickness;
  return { sketch, route, roomsOn, size, first: roomAt(0), last: roomAt(ROOMS - 1) };
}
