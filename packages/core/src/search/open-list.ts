import { copyInto } from "./grow.js";
import { Heap } from "./heap.js";
import { upTo } from "./tolerance.js";

/** Where groups are kept. An enum, unlike a constant, is still inlined after bundling. */
enum Shelf {
  /** A key picks one of the shelves up to this. */
  last = 255,
  /** Odd, so that whole keys use every shelf. */
  spread = 37,
  /** Holds the group being taken. */
  ready = 256,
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
  private readonly shelfKeys = new Float64Array(Shelf.last + 1);
  /** The first entry of each shelf's group, or 0. */
  private readonly shelves = new Int32Array(Shelf.ready + 1);
  /** Each entry is a node and then the index of the next entry, or 0. */
  private entries = new Int32Array(512);
  private used = 2;
  private free = 0;
  private readyKey = -Infinity;

  get isEmpty(): boolean {
    return this.shelves[Shelf.ready] === 0 && this.heap.size === 0;
  }

  /** The key of the next node. */
  get leastKey(): number {
    return this.shelves[Shelf.ready] === 0 ? this.heap.leastKey : this.readyKey;
  }

  clear(): void {
    this.heap.size = 0;
    this.shelves.fill(0);
    this.used = 2;
    this.free = 0;
    this.readyKey = -Infinity;
  }

  /** For searches in which no step lowers the key. Keys that differ only by rounding count as equal. */
  add(node: number, key: number): void {
    const shelves = this.shelves;
    const isReady = key <= upTo(this.readyKey);
    const shelf = isReady ? Shelf.ready : (key * Shelf.spread) & Shelf.last;
    if (!isReady && (shelves[shelf] === 0 || this.shelfKeys[shelf] !== key) && !this.claim(shelf, node, key)) return;
    const entry = this.free || this.extend();
    const entries = this.entries;
    this.free = entries[entry + 1];
    entries[entry] = node;
    entries[entry + 1] = shelves[shelf];
    shelves[shelf] = entry;
  }

  /** For keys that may fall, or whose smallest differences matter. */
  addInOrder(node: number, key: number): void {
    this.heap.add(node, key);
  }

  take(): number {
    const shelves = this.shelves;
    let entry = shelves[Shelf.ready];
    if (entry === 0) {
      this.readyKey = this.heap.leastKey;
      const item = this.heap.take();
      if (item >= 0) return item;
      entry = shelves[~item];
      shelves[~item] = 0;
    }
    const entries = this.entries;
    shelves[Shelf.ready] = entries[entry + 1];
    entries[entry + 1] = this.free;
    this.free = entry;
    return entries[entry];
  }

  /** Takes an empty shelf for a new group. If another key has it, the node waits alone and this returns false. */
  private claim(shelf: number, node: number, key: number): boolean {
    const isEmpty = this.shelves[shelf] === 0;
    if (isEmpty) this.shelfKeys[shelf] = key;
    this.heap.add(isEmpty ? ~shelf : node, key);
    return isEmpty;
  }

  private extend(): number {
    const entry = this.used;
    if (entry === this.entries.length) this.entries = copyInto(new Int32Array(entry * 2), this.entries);
    this.entries[entry + 1] = 0;
    this.used += 2;
    return entry;
  }
}
