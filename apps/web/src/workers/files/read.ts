import { GridwayError, mazeToData } from "@gridway/core";
import { formats, MAX_FILE_BYTES, type ReadResult, readMaze } from "@gridway/formats";
import { type Draft, toDraft, whyTooLarge } from "../../model/draft.js";
import type { ReadChoices } from "../../model/read-choices.js";
import { messageOf } from "../../model/wording.js";

/** A file that was read. */
export interface Opened extends Pick<ReadResult, "moves" | "notes" | "format" | "picture"> {
  name: string;
  draft: Draft;
  /** For a robot's map: cells (0, 0), (0, 1) and (1, 0) in metres, from which the rest follow. */
  world?: { x: number; y: number }[];
}

/** A file that was not. */
export interface Refused {
  name: string;
  problem: string;
  code?: GridwayError["code"];
  /** The option that would settle it. */
  option?: string;
}

/** Reads the maze among files that were given together, with the rest as its side files. */
export async function read({ files, choices }: { files: File[]; choices: ReadChoices }): Promise<Opened | Refused> {
  const refusals: Refused[] = [];
  for (const file of likeliestMazes(files)) {
    try {
      return await readOne(file, files, choices);
    } catch (error) {
      const { code, option } = error instanceof GridwayError ? error : { code: undefined, option: undefined };
      refusals.push({ name: file.name, problem: messageOf(error), code, option });
    }
  }
  // A tileset is no maze, and says so. The map that names it has something more useful to say.
  return refusals.find(({ code }) => code === "ambiguous" || code === "missing-file") ?? refusals[0];
}

/** A picture that comes with a map is that map's image, so it must never be opened in its place. */
function likeliestMazes(files: File[]): File[] {
  const rankOf = ({ name }: File): number => {
    const format = formats.find(({ extensions }) => extensions.some((ending) => name.toLowerCase().endsWith(ending)));
    if (!format) return 1;
    return format.mediaType.startsWith("image/") ? 2 : 0;
  };
  const best = Math.min(...files.map(rankOf));
  return files.filter((file) => rankOf(file) === best);
}

async function readOne(file: File, files: File[], choices: ReadChoices): Promise<Opened> {
  const unused = new Set(files.filter((other) => other !== file));
  const loadFile = async (path: string): Promise<Uint8Array> => {
    const wanted = path.split(/[\\/]/).at(-1)?.toLowerCase();
    const side = files.find(({ name }) => name.toLowerCase() === wanted);
    if (!side) throw new Error("it was not among the files given");
    unused.delete(side);
    return bytesOf(side);
  };
  const { name } = file;
  const { maze, world, moves, notes, format, picture } = await readMaze(await bytesOf(file), {
    ...choices,
    name,
    loadFile,
  });
  const tooLarge = whyTooLarge(maze.rows, maze.cols);
  if (tooLarge) throw new GridwayError("too-large", `${name}: ${tooLarge}`);
  if (unused.size > 0) notes.push(`not used: ${[...unused].map((other) => other.name).join(", ")}`);
  const corner =
    world &&
    [
      { row: 0, col: 0 },
      { row: 0, col: 1 },
      { row: 1, col: 0 },
    ].map((cell) => world.toWorld(cell));
  return { name, draft: toDraft(mazeToData(maze)), world: corner, moves, notes, format, picture };
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MAX_FILE_BYTES) {
    throw new GridwayError("too-large", `${file.name} is over the limit of ${Math.round(MAX_FILE_BYTES / 2 ** 20)} MB`);
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (cause) {
    throw new GridwayError("invalid-file", `${file.name} can't be read: it may be a folder, or have moved`, { cause });
  }
}
