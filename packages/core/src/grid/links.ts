/** A one-way link between two cells, each given as `row * cols + col`. */
export interface Link {
  from: number;
  to: number;
  /** The whole cost of taking the link, whatever the terrain at its ends. */
  cost: number;
}

type CostsByCell = Map<number, Map<number, number>>;

/** Every link of a maze, found from either end. */
export class Links {
  readonly leaving: CostsByCell = new Map();
  readonly arriving: CostsByCell = new Map();
  /** How many links cost other than one step. */
  unevenCount = 0;
  /** No link costs less than this for each straight step that it saves. */
  leastRate = Infinity;

  set(from: number, to: number, cost: number, steps: number): void {
    this.leastRate = Math.min(this.leastRate, cost / steps);
    this.delete(from, to);
    this.leaving.set(from, (this.leaving.get(from) ?? new Map()).set(to, cost));
    this.arriving.set(to, (this.arriving.get(to) ?? new Map()).set(from, cost));
    if (cost !== 1) this.unevenCount++;
  }

  delete(from: number, to: number): void {
    const cost = this.costOf(from, to);
    if (cost === undefined) return;
    remove(this.leaving, from, to);
    remove(this.arriving, to, from);
    if (cost !== 1) this.unevenCount--;
  }

  costOf(from: number, to: number): number | undefined {
    return this.leaving.get(from)?.get(to);
  }

  /** Whether a link begins or ends at a cell. */
  touch(cell: number): boolean {
    return this.leaving.has(cell) || this.arriving.has(cell);
  }

  list(): Link[] {
    return [...this.leaving].flatMap(([from, exits]) => [...exits].map(([to, cost]) => ({ from, to, cost })));
  }
}

function remove(costs: CostsByCell, cell: number, other: number): void {
  const others = costs.get(cell);
  others?.delete(other);
  if (others?.size === 0) costs.delete(cell);
}
