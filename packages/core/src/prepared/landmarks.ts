/** A graph, as far as landmarks need to know it. */
export interface Surveyable {
  /** For each node, a number from 0 that it shares with all the nodes that it is joined to. */
  readonly regions: Int32Array;
  /** Whether every step costs the same both ways. */
  readonly symmetric: boolean;
  /** Fills `costs` with each node's finite cost from the nearest source, or to it. */
  measure(sources: readonly number[], backward: boolean, costs: Float64Array): void;
}

/**
 * Every node's cost from a few far-flung nodes of its region. If a landmark is 90 from the end and 30 from a node,
 * that node is at least 60 from the end (Goldberg and Harrelson, "A* Search Meets Graph Theory", 2005).
 */
export class Landmarks {
  /** How many readings each node has. */
  readonly width: number;
  /** Whether readings bound costs both ways. */
  readonly symmetric: boolean;
  /** Node by node. No step raises a reading by more than it costs. */
  readonly readings: Float64Array;

  constructor(graph: Surveyable, width: number) {
    const { regions, symmetric } = graph;
    this.width = width;
    this.symmetric = symmetric;
    this.readings = new Float64Array(regions.length * width);
    const costs = new Float64Array(regions.length);
    graph.measure(farthestInEachRegion(regions, costs), false, costs);
    const toNearest = costs.slice();
    for (let column = 0; column < width; column++) {
      const backward = !symmetric && column % 2 === 1;
      graph.measure(farthestInEachRegion(regions, toNearest), backward, costs);
      for (let node = 0; node < costs.length; node++) {
        this.readings[node * width + column] = backward ? -costs[node] : costs[node];
        if (column === 0 || costs[node] < toNearest[node]) toNearest[node] = costs[node];
      }
    }
  }
}

function farthestInEachRegion(regions: Int32Array, costs: Float64Array): number[] {
  const farthest: number[] = [];
  for (let node = 0; node < regions.length; node++) {
    const region = regions[node];
    if (region >= 0 && (region === farthest.length || costs[node] > costs[farthest[region]])) farthest[region] = node;
  }
  return farthest;
}
