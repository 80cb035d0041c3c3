// A link that version 1 wrote, and what it holds. People keep links, so none of this may ever change.

export const VERSION_1_LINK =
  "v1.q1Yqyi8vVrIy1lFKzs8BMkxAjOISICvaUMdIzzRWR6kkIzMvPDEHJFtSVJqqo1RcklhUomRloKOUmpcCUmkMVJWTmZcNYlcrpRXl5ypZWQI15itZmUPMA6rWM60FKkssy89MARluGFvL5cIABowQCg44mBgA.NYzBCoNADET_Zc5LaQtCydUvCRqqrbsp2SgW8d-NB2_zmJm3gae32uhDBqEfP9_qxkjIukgFvRK62Vu1IhYILXKWvLZaHdTcEwbhSG6zJFSdFukv6jhLyGjDCnom_EGPWxOrH5f47vsB.1tjxgk1";

export const VERSION_1_MAZE = {
  rows: 3,
  cols: 4,
  walls: Uint8Array.of(0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0),
  costs: Float64Array.of(1, 1, 1, 1, 1, 2.5, 1, 1, 1, 1, 1, 1),
  thinWalls: Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0),
  marks: { start: 0, ends: [3], links: [{ from: 9, to: 7, cost: 0.5 }], avoid: [11] },
};

export const VERSION_1_VIEW = {
  algorithm: "dijkstra",
  rival: "dijkstra",
  moves: 8,
  cutCorners: "one",
  size: 1,
  closest: false,
  within: null,
  fewestTurns: false,
  maxCost: 50,
  heat: true,
  range: false,
  rangeCost: 5,
  chokepoints: false,
  allShortest: false,
  smoothed: false,
  mode: "solve",
  solved: true,
  camera: { x: 2, y: 1.5, span: 5 },
  step: null,
};
