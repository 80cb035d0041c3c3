import { invalidFile, quote } from "../messages.js";

/** A rectangle of tiles: the whole of a layer, or one piece of an infinite one. */
export interface Chunk {
  x: number;
  y: number;
  width: number;
  height: number;
  /** Tile numbers, or the text that encodes them. */
  data: readonly unknown[] | string;
}

/** A layer of tiles, still encoded. */
export interface TileLayer {
  name: string;
  /** Its name after those of its groups, with slashes between. */
  path: string;
  encoding: string;
  compression: string;
  chunks: Chunk[];
  properties: Properties;
}

/** Custom properties, by name. */
export type Properties = Map<string, unknown>;

/** The custom properties of each tile that has some, by its number within its tileset. */
export type TileProperties = Map<number, Properties>;

/** A tileset, within the map or in the file `source`. */
export interface Tileset {
  firstGid: number;
  source: string | undefined;
  tiles: TileProperties;
}

/** A named object, placed in pixels. */
export interface MapObject {
  /** Its name and its class. */
  labels: string[];
  x: number;
  y: number;
  width: number;
  height: number;
  /** A tile object is placed by its bottom left corner, and any other by its top left. */
  isTile: boolean;
}

/** What TMX and JSON maps have in common. */
export interface TiledMap {
  orientation: string;
  tileWidth: number;
  tileHeight: number;
  /** From the bottom up. */
  layers: TileLayer[];
  tilesets: Tileset[];
  objects: MapObject[];
  /** The names of the layers that hold them. */
  objectLayers: string[];
}

/** The attributes of an XML element, or a JSON object, which name most things alike. */
export type Fields = Readonly<Record<string, unknown>>;

const DEEPEST_GROUP = 64;

/** The names of the groups within a further group. */
export function enterGroup(groups: readonly string[], { name }: Fields): string[] {
  if (groups.length >= DEEPEST_GROUP) throw invalidFile(`groups of layers are nested over ${DEEPEST_GROUP} deep`);
  return [...groups, String(name ?? "")];
}

/** A field that must be a whole number. */
export function wholeNumber(fields: Fields, key: string, fallback?: number): number {
  const value = Number(fields[key] ?? fallback);
  if (Number.isSafeInteger(value)) return value;
  throw invalidFile(
    fields[key] === undefined ? `a ${key} is missing` : `${key} must be a whole number, not ${quote(fields[key])}`,
  );
}

/** A map with no layers yet. */
export function emptyMap(fields: Fields, tilesets: Tileset[]): TiledMap {
  const orientation = String(fields.orientation ?? "orthogonal");
  return {
    orientation,
    tileWidth: Number(fields.tilewidth),
    tileHeight: Number(fields.tileheight),
    layers: [],
    tilesets,
    objects: [],
    objectLayers: [],
  };
}

/** A tileset of a map. */
export function toTileset(fields: Fields, tiles: TileProperties): Tileset {
  return {
    firstGid: wholeNumber(fields, "firstgid"),
    source: fields.source ? String(fields.source) : undefined,
    tiles,
  };
}

/** A chunk, or a whole layer as one. */
export function toChunk(fields: Fields, data: Chunk["data"]): Chunk {
  const [x, y] = [wholeNumber(fields, "x", 0), wholeNumber(fields, "y", 0)];
  return { x, y, width: wholeNumber(fields, "width"), height: wholeNumber(fields, "height"), data };
}

/** A layer within `groups`, stored as `storage` says. */
export function toLayer(
  fields: Fields,
  groups: readonly string[],
  storage: Fields,
  contents: Pick<TileLayer, "chunks" | "properties">,
): TileLayer {
  const name = String(fields.name ?? "");
  const [encoding, compression] = [String(storage.encoding ?? "csv"), String(storage.compression ?? "")];
  return { name, path: [...groups, name].join("/"), encoding, compression, ...contents };
}

/** Adds an object layer to a map. */
export function addObjects(map: TiledMap, { name }: Fields, objects: Fields[]): void {
  if (objects.length > 0) map.objectLayers.push(String(name ?? ""));
  for (const object of objects) map.objects.push(toObject(object));
}

function toObject(fields: Fields): MapObject {
  const [x, y, width, height] = ["x", "y", "width", "height"].map((key) => Number(fields[key] ?? 0));
  const labels = [fields.name, fields.type, fields.class].filter((label) => typeof label === "string");
  return { labels, x, y, width, height, isTile: fields.gid !== undefined };
}
