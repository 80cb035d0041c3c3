import type { Source } from "../source/source.js";
import type { TiledMap, TileProperties } from "./model.js";

/** One of the two ways that Tiled saves its files. */
export interface Syntax {
  parseMap(text: string): TiledMap;
  parseTileset(text: string): TileProperties;
}

/** The parser for a file. A map in one syntax may use a tileset in the other. */
export function syntaxOf({ head }: Source): Promise<Syntax> {
  return /^\s*</.test(head) ? import("./tmx.js") : import("./json.js");
}
