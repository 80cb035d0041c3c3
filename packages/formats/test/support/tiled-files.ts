// A map is { layers, tilesets, objects, ...attributes }, and can be saved in either of Tiled's syntaxes.
import { deflateSync, gzipSync } from "node:zlib";

/** A zstd frame of one block that is stored as it is. */
function zstd(bytes) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0, 0, 0, 0]);
  header.writeUInt32LE(bytes.length, 5);
  header.writeUIntLE(bytes.length * 8 + 1, 9, 3);
  return Buffer.concat([header, bytes]);
}

export const PACKERS = { "": (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd };

function chunkOf({ rows, packed, ...place }, { encoding, compression = "" }) {
  const tiles = rows.flat();
  const pack = () => packed ?? PACKERS[compression](Buffer.from(Uint32Array.from(tiles).buffer));
  return {
    width: rows[0].length,
    height: rows.length,
    ...place,
    data: encoding === "base64" ? pack().toString("base64") : tiles,
  };
}

const listed = (properties = {}) => Object.entries(properties).map(([name, value]) => ({ name, value }));

export function jsonTileset({ tiles = {}, ...fields }) {
  return { ...fields, tiles: Object.entries(tiles).map(([id, own]) => ({ id: Number(id), properties: listed(own) })) };
}

export function json({ layers, tilesets = [{ firstgid: 1 }], objects = [], ...fields }) {
  const layerOf = ({ name, layers, chunks, properties, encoding, compression, ...whole }) => {
    if (layers) return { type: "group", name, layers: layers.map(layerOf) };
    const storage = { encoding, compression };
    const tiles = chunks ? { chunks: chunks.map((chunk) => chunkOf(chunk, storage)) } : chunkOf(whole, storage);
    return { type: "tilelayer", name, properties: listed(properties), ...storage, ...tiles };
  };
  const all = [...layers.map(layerOf), { type: "objectgroup", name: fields.objectLayer, objects }];
  return JSON.stringify({
    orientation: "orthogonal",
    tilewidth: 16,
    tileheight: 16,
    ...fields,
    tilesets: tilesets.map(jsonTileset),
    layers: all,
  });
}

function element(name, fields, children = []) {
  const attributes = Object.entries(fields).map(([key, value]) => (value === undefined ? "" : ` ${key}="${value}"`));
  return `<${name}${attributes.join("")}${children.length > 0 ? `>\n${children.join("\n")}\n</${name}>` : "/>"}`;
}

const propertiesElement = (properties) =>
  element(
    "properties",
    {},
    listed(properties).map((one) => element("property", one)),
  );

export function tsx({ tiles = {}, ...fields }) {
  return element(
    "tileset",
    fields,
    Object.entries(tiles).map(([id, own]) => element("tile", { id }, [propertiesElement(own)])),
  );
}

export function tmx({ layers, tilesets = [{ firstgid: 1 }], objects = [], ...fields }) {
  const layerOf = ({ name, layers, chunks, properties, encoding = "csv", compression, ...whole }) => {
    if (layers) return element("group", { name }, layers.map(layerOf));
    const storage = { encoding: encoding === "xml" ? undefined : encoding, compression };
    const parts = (chunks ?? [whole]).map((chunk) => chunkOf(chunk, storage));
    const bodyOf = (data) =>
      encoding === "xml" ? data.map((gid) => element("tile", { gid: gid || undefined })) : [data];
    const body = chunks
      ? parts.map(({ data, ...place }) => element("chunk", place, bodyOf(data)))
      : bodyOf(parts[0].data);
    const { width, height } = parts[0];
    return element("layer", { name, width, height }, [propertiesElement(properties), element("data", storage, body)]);
  };
  const objectLayer = element(
    "objectgroup",
    { name: fields.objectLayer },
    objects.map((object) => element("object", object)),
  );
  const children = [...tilesets.map(tsx), ...layers.map(layerOf), objectLayer];
  return `<?xml version="1.0"?>\n${element("map", { orientation: "orthogonal", tilewidth: 16, tileheight: 16, ...fields }, children)}`;
}
