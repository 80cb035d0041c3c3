import { copyInto } from "./grow.js";

/**
 * Nodes waiting to be expanded, least key first. A node that gets cheaper is simply added again.
 *
 * A binary heap, with a stack in front of it for keys no greater than the last one taken. Those are next
 * anyway, and on grids, where many routes tie, they are a large share of all that is added.
 */
export class OpenList {
  #keys = new Float64Array(256);
  #nodes = new Int32Array(256);
  /** The heap's root is at 1, so this is also the index of its last entry. */
  #size = 0;
  readonly #ready: number[] = [];
  #lastKey = -Infinity;

  get isEmpty(): boolean {
    return this.#size === 0 && this.#ready.length === 0;
  }

  /** The key of the next node. */
  get leastKey(): number {
    if (this.#ready.length > 0) return this.#lastKey;
    return this.#size > 0 ? this.#keys[1] : Infinity;
  }

  clear(): void {
    this.#size = 0;
    while (this.#ready.length > 0) this.#ready.pop();
    this.#lastKey = -Infinity;
  }

  /** For searches in which a step never lowers the key by more than a tie-break. */
  add(node: number, key: number): void {
    if (key <= this.#lastKey) this.#ready.push(node);
    else this.addInOrder(node, key);
  }

  /** For keys that may fall. */
  addInOrder(node: number, key: number): void {
    let at = ++this.#size;
    if (at + 1 === this.#keys.length) this.#grow();
    const keys = this.#keys;
    const nodes = this.#nodes;
    for (let parent = at >> 1; parent > 0 && keys[parent] > key; parent >>= 1) {
      keys[at] = keys[parent];
      nodes[at] = nodes[parent];
      at = parent;
    }
    keys[at] = key;
    nodes[at] = node;
  }

  take(): number {
    if (this.#ready.length > 0) return this.#ready.pop() as number;
    const keys = this.#keys;
    const nodes = this.#nodes;
    const least = nodes[1];
    this.#lastKey = keys[1];
    const last = this.#size--;
    const key = keys[last];
    let at = 1;
    for (let child = 2; child < last; child = at << 1) {
      // Adding the comparison picks the lesser child without a branch that would be mispredicted half the time.
      child += +(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      keys[at] = keys[child];
      nodes[at] = nodes[child];
      at = child;
    }
    keys[at] = key;
    nodes[at] = nodes[last];
    return least;
  }

  #grow(): void {
    this.#keys = copyInto(new Float64Array(this.#keys.length * 2), this.#keys);
    this.#nodes = copyInto(new Int32Array(this.#keys.length), this.#nodes);
  }
}
