import { invalidFile } from "../messages.js";
import {
  addObjects,
  type Chunk,
  emptyMap,
  enterGroup,
  type Fields,
  type Properties,
  type TiledMap,
  type TileProperties,
  toChunk,
  toLayer,
  toTileset,
  wholeNumber,
} from "./model.js";

/** Parses a JSON map. */
export function parseMap(text: string): TiledMap {
  const root = fieldsOf(JSON.parse(text));
  if (!Array.isArray(root.layers)) throw invalidFile("the JSON is not a Tiled map: it has no list of layers");
  const map = emptyMap(
    root,
    listOf(root.tilesets).map((tileset) => toTileset(tileset, tilesOf(tileset))),
  );
  addLayers(map, root, []);
  return map;
}

/** Parses a JSON tileset. */
export function parseTileset(text: string): TileProperties {
  return tilesOf(fieldsOf(JSON.parse(text)));
}

function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

function listOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fieldsOf) : [];
}

function propertiesOf({ properties }: Fields): Properties {
  return new Map(listOf(properties).map(({ name, value }) => [String(name), value]));
}

function tilesOf(tileset: Fields): TileProperties {
  const tiles = new Map(listOf(tileset.tiles).map((tile) => [wholeNumber(tile, "id"), propertiesOf(tile)]));
  // Tiled kept them here before version 1.2.
  for (const [id, properties] of Object.entries(fieldsOf(tileset.tileproperties))) {
    tiles.set(Number(id), new Map(Object.entries(fieldsOf(properties))));
  }
  return tiles;
}

function addLayers(map: TiledMap, parent: Fields, groups: readonly string[]): void {
  const chunkOf = (fields: Fields): Chunk =>
    toChunk(fields, typeof fields.data === "string" || Array.isArray(fields.data) ? fields.data : []);
  for (const layer of listOf(parent.layers)) {
    if (layer.type === "group") addLayers(map, layer, enterGroup(groups, layer));
    if (layer.type === "objectgroup") addObjects(map, layer, listOf(layer.objects));
    if (layer.type !== "tilelayer") continue;
    const chunks = (layer.chunks ? listOf(layer.chunks) : [layer]).map(chunkOf);
    map.layers.push(toLayer(layer, groups, layer, { chunks, properties: propertiesOf(layer) }));
  }
}
