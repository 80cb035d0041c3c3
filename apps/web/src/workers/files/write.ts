import { type WriteOptions, type WriteResult, writeMaze } from "@gridway/formats";
import { replica } from "../replica.js";

/** The maze on the page as a file. */
export function write(options: WriteOptions): Promise<WriteResult> {
  return writeMaze(replica.maze, options);
}
