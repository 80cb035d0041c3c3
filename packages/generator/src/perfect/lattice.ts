const TO_RIGHT = 1;
const TO_BELOW = 2;

/** The junctions of a maze, numbered row by row, and the passages opened between those that are side by side. */
export class Lattice {
  readonly rows: number;
  readonly cols: number;
  readonly size: number;
  readonly #passages: Uint8Array;

  constructor(rows: number, cols: number) {
    this.rows = rows;
    this.cols = cols;
    this.size = rows * cols;
    this.#passages = new Uint8Array(this.size);
  }

  /** Writes the junctions beside `junction` into `found`, and returns how many there are. */
  neighbors(junction: number, found: Int32Array): number {
    const { cols } = this;
    const col = junction % cols;
    let count = 0;
    if (junction >= cols) found[count++] = junction - cols;
    if (col > 0) found[count++] = junction - 1;
    if (junction + cols < this.size) found[count++] = junction + cols;
    if (col < cols - 1) found[count++] = junction + 1;
    return count;
  }

  /** Like {@link neighbors}, but only those whose entry in `states` is `state`. */
  neighborsIn(states: Uint8Array, state: number, junction: number, found: Int32Array): number {
    const all = this.neighbors(junction, found);
    let count = 0;
    for (let index = 0; index < all; index++) if (states[found[index]] === state) found[count++] = found[index];
    return count;
  }

  /** Opens the passage between two neighbours. */
  join(a: number, b: number): void {
    this.#passages[Math.min(a, b)] |= this.#sideBetween(a, b);
  }

  /** Whether the passage between two neighbours is open. */
  isJoined(a: number, b: number): boolean {
    return (this.#passages[Math.min(a, b)] & this.#sideBetween(a, b)) !== 0;
  }

  #sideBetween(a: number, b: number): number {
    return Math.abs(a - b) === this.cols ? TO_BELOW : TO_RIGHT;
  }
}
