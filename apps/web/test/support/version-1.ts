// A link that version 1 wrote, and what it holds. People keep links, so none of this may ever change.

export const VERSION_1_LINK =
  "v1.3x4.q1YqLkksKlGyMtBRSs1LKVayijaO1VHKyczLBrGjLXXMdQz0TGOBYoll-ZkpQDFDQyAnOb-4BKTAUMcIKKujVJKRmReemJMDFCspKk2t5XJhAANGCAUHHEwMAA.NYzBCoNADET_Zc5LaQtCydUvCRqqrbsp2SgW8d-NB2_zmJm3gae32uhDBqEfP9_qxkjIukgFvRK62Vu1IhYILXKWvLZaHdTcEwbhSG6zJFSdFukv6jhLyGjDCnom_EGPWxOrH5f47vsB.d9t1st";

export const VERSION_1_MAZE = {
  rows: 3,
  cols: 4,
  walls: Uint8Array.of(0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0),
  costs: Float64Array.of(1, 1, 1, 1, 1, 2.5, 1, 1, 1, 1, 1, 1),
  thinWalls: Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0),
  marks: { start: 0, ends: [3], links: [{ from: 9, to: 7, cost: 0.5 }], avoid: [11] },
};

export const VERSION_1_DEFAULTS = {
  algorithm: "auto",
  rival: "dijkstra",
  moves: 4,
  cutCorners: "never",
  size: 1,
  closest: false,
  within: null,
  fewestTurns: false,
  maxCost: null,
  heat: false,
  range: false,
  rangeCost: 5,
  chokepoints: false,
  allShortest: false,
  smoothed: false,
  mode: "solve",
  solved: false,
  camera: null,
  step: null,
};

export const VERSION_1_VIEW = {
  ...VERSION_1_DEFAULTS,
  algorithm: "dijkstra",
  moves: 8,
  cutCorners: "one",
  maxCost: 50,
  heat: true,
  solved: true,
  camera: { x: 2, y: 1.5, span: 5 },
};

/** Values that version 1 writes, beyond those in the link above. */
export const VERSION_1_CHOICES = {
  algorithm: ["bfs", "astar", "jps", "bidirectional", "backtracking", "greedy", "dfs"],
  rival: ["auto"],
  cutCorners: ["both"],
  size: [2],
  closest: [true],
  within: [0, 1.5],
  fewestTurns: [true],
  range: [true],
  rangeCost: [0, 2.5],
  chokepoints: [true],
  allShortest: [true],
  smoothed: [true],
  mode: ["watch", "compare"],
  step: [0, 12],
};
