import type { Maze } from "@gridway/core";
import { deflate } from "../compression/deflate.js";
import { inflate } from "../compression/inflate.js";
import { readGridway } from "../gridway/read.js";
import { writeGridway } from "../gridway/write.js";
import { checkBytes, MAX_FILE_BYTES } from "../limits.js";
import { Source } from "../source/source.js";
import { viewOf } from "./pixels.js";
import { type Chunk, readChunks } from "./png-chunks.js";

/**
 * The PNG chunk that holds the maze: the length of its gridway JSON in four bytes, then that JSON as zlib data.
 * The case of the letters tells viewers to skip it, and editors to drop it when they change the pixels.
 */
const TYPE = "grWY";

/** The chunk that saves a maze in its own picture, unless it is too large to be read again. */
export async function savedMazeChunks(maze: Maze): Promise<Chunk[]> {
  const { bytes } = writeGridway(maze);
  if (bytes.length > MAX_FILE_BYTES) return [];
  const packed = await deflate(bytes);
  const data = new Uint8Array(4 + packed.length);
  viewOf(data).setUint32(0, bytes.length);
  data.set(packed, 4);
  return [{ type: TYPE, data }];
}

/** The maze that a PNG was drawn from, if gridway drew it. */
export function savedMaze(png: Uint8Array): Maze | undefined {
  const [chunk] = readChunks(png, [TYPE]);
  if (!chunk) return undefined;
  const size = viewOf(chunk.data).getUint32(0);
  checkBytes(size, "the maze saved in the picture");
  return readGridway(new Source(inflate(chunk.data.subarray(4), size))).maze;
}
