import { copyInto } from "./grow.js";
import { Heap } from "./heap.js";
import { upTo } from "./tolerance.js";

/** Where groups are kept. An enum, unlike a constant, is still inlined after bundling. */
enum Shelf {
  /** A key picks one of the shelves up to this. */
  last = 127,
  /** Odd, so that whole keys use every shelf. */
  spread = 37,
  /** For those that tie with a node that waited alone. */
  spare = 128,
  /** In place of the key of a shelf that is free. */
  free = -1,
}

/**
 * Nodes waiting to be expanded, least key first. A node that gets cheaper is simply added again.
 *
 * On grids most keys tie, so nodes that share a key wait as one group, and only the group goes through the heap.
 * Within a group the newest comes first, which keeps a search on the trail that it is following.
 */
export class OpenList {
  /** Each item is a lone node, or the complement of a shelf. */
  private readonly heap = new Heap();
  private readonly shelfKeys = new Float64Array(Shelf.spare + 1).fill(Shelf.free);
  /** The first entry of each shelf's group, or 0. */
  private readonly shelves = new Int32Array(Shelf.spare + 1);
  /** Each entry is a node and then the index of the next entry, or 0. */
  private pool = new Int32Array(512);
  private used = 2;
  private firstFree = 0;
  /** The shelf being taken from, and its key. */
  private ready = Shelf.spare;
  private readyKey = -Infinity;

  get isEmpty(): boolean {
    return this.shelves[this.ready] === 0 && this.heap.size === 0;
  }

  /** The key of the next node. */
  get leastKey(): number {
    return this.shelves[this.ready] === 0 ? this.heap.leastKey : this.readyKey;
  }

  clear(): void {
    this.heap.size = 0;
    this.shelfKeys.fill(Shelf.free);
    this.used = 2;
    this.firstFree = 0;
    this.ready = Shelf.spare;
    this.shelves[Shelf.spare] = 0;
    this.readyKey = -Infinity;
  }

  /** For searches in which no step lowers the key. Keys that differ only by rounding count as equal. */
  add(node: number, key: number): void {
    let shelf = (key * Shelf.spread) & Shelf.last;
    if (this.shelfKeys[shelf] !== key) {
      shelf = key <= upTo(this.readyKey) ? this.ready : this.claim(shelf, node, key);
      if (shelf < 0) return;
    }
    const entry = this.firstFree || this.extend();
    const { pool, shelves } = this;
    this.firstFree = pool[entry + 1];
    pool[entry] = node;
    pool[entry + 1] = shelves[shelf];
    shelves[shelf] = entry;
  }

  /** For keys that may fall, or whose smallest differences matter. */
  addInOrder(node: number, key: number): void {
    this.heap.add(node, key);
  }

  take(): number {
    const { pool, shelves } = this;
    if (shelves[this.ready] === 0) {
      const lone = this.moveOn();
      if (lone >= 0) return lone;
    }
    const entry = shelves[this.ready];
    shelves[this.ready] = pool[entry + 1];
    pool[entry + 1] = this.firstFree;
    this.firstFree = entry;
    return pool[entry];
  }

  /** Frees the spent shelf, and takes the heap's next item. */
  private moveOn(): number {
    this.shelfKeys[this.ready] = Shelf.free;
    this.readyKey = this.heap.leastKey;
    const item = this.heap.take();
    this.ready = item < 0 ? ~item : Shelf.spare;
    return item;
  }

  /** Gives a free shelf to a new group, and returns it. If another key has it, the node waits alone: -1. */
  private claim(shelf: number, node: number, key: number): number {
    const isFree = this.shelfKeys[shelf] === Shelf.free;
    this.heap.add(isFree ? ~shelf : node, key);
    if (!isFree) return -1;
    this.shelfKeys[shelf] = key;
    this.shelves[shelf] = 0;
    return shelf;
  }

  private extend(): number {
    const entry = this.used;
    if (entry === this.pool.length) this.pool = copyInto(new Int32Array(entry * 2), this.pool);
    this.pool[entry + 1] = 0;
    this.used += 2;
    return entry;
  }
}
