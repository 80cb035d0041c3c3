import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { invalidFile, printable } from "../messages.js";
import {
  addObjects,
  type Chunk,
  emptyMap,
  enterGroup,
  type Properties,
  type TiledMap,
  type TileProperties,
  toChunk,
  toLayer,
  toTileset,
  wholeNumber,
} from "./model.js";

/** Parses a TMX map. */
export function parseMap(text: string): TiledMap {
  const root = parseRoot(text, "map");
  const map = emptyMap(
    root.attributes,
    childrenOf(root, "tileset").map((tileset) => toTileset(tileset.attributes, tilesOf(tileset))),
  );
  addLayers(map, root, []);
  return map;
}

/** Parses a TSX tileset. */
export function parseTileset(text: string): TileProperties {
  return tilesOf(parseRoot(text, "tileset"));
}

function parseRoot(text: string, name: string): XmlElement {
  try {
    const { root } = parseXml(text.trimStart());
    if (root?.name === name) return root;
    if (root?.name === "tileset") throw invalidFile("the file is a Tiled tileset: open the map that uses it");
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw invalidFile(`the XML is damaged or cut short: ${printable(error.message.split("\n")[0].slice(0, 200))}`);
  }
  throw invalidFile(`the XML is not a Tiled <${name}>`);
}

function childrenOf(parent: XmlElement, name?: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (!name || child.name === name),
  );
}

function propertiesOf(owner: XmlElement): Properties {
  const properties = childrenOf(owner, "properties").flatMap((list) => childrenOf(list, "property"));
  return new Map(properties.map(({ attributes, text }) => [attributes.name, attributes.value ?? text]));
}

function tilesOf(tileset: XmlElement): TileProperties {
  return new Map(childrenOf(tileset, "tile").map((tile) => [wholeNumber(tile.attributes, "id"), propertiesOf(tile)]));
}

function addLayers(map: TiledMap, parent: XmlElement, groups: readonly string[]): void {
  for (const element of childrenOf(parent)) {
    const { name, attributes } = element;
    if (name === "group") addLayers(map, element, enterGroup(groups, attributes));
    if (name === "objectgroup")
      addObjects(
        map,
        attributes,
        childrenOf(element, "object").map((object) => object.attributes),
      );
    if (name !== "layer") continue;

    const [data] = childrenOf(element, "data");
    if (!data) throw invalidFile("a <layer> has no <data>");
    const tilesIn = (holder: XmlElement): Chunk["data"] =>
      data.attributes.encoding
        ? holder.text
        : childrenOf(holder, "tile").map((tile) => Number(tile.attributes.gid ?? 0));
    const chunks = childrenOf(data, "chunk").map((chunk) => toChunk(chunk.attributes, tilesIn(chunk)));
    // An empty layer of an infinite map has neither chunks nor tiles.
    const isInfinite = chunks.length > 0 || element.document?.root?.attributes.infinite === "1";
    map.layers.push(
      toLayer(attributes, groups, data.attributes, {
        chunks: isInfinite ? chunks : [toChunk(attributes, tilesIn(data))],
        properties: propertiesOf(element),
      }),
    );
  }
}
