export { type ErrorCode, GridwayError } from "./error.js";
export { MAX_CELLS } from "./grid/grid.js";
export type { Link } from "./grid/links.js";
export type { MazeData } from "./maze/data.js";
export type { Row } from "./maze/from-rows.js";
export type { Legend } from "./maze/legend.js";
export { Maze } from "./maze/maze.js";
export type { Point } from "./maze/point.js";
export { type CellValue, type ConnectOptions, Position } from "./maze/position.js";
