import { unzipSync } from "fflate";
import { Parser } from "saxen";
import { checkBytes } from "../limits.js";
import { invalidFile, quote } from "../messages.js";

/** An element's attributes, by their names without a prefix. */
export type Attributes = Record<string, string | undefined>;

/** Takes the parts of an XML document as they are met. Names have no prefix. */
export interface Listener {
  open?(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

const local = (name: string): string => name.slice(name.indexOf(":") + 1);

function extract(archive: Uint8Array, path: string): Uint8Array | undefined {
  const files = unzipSync(archive, {
    filter({ name, originalSize }): boolean {
      if (name.toLowerCase() !== path.toLowerCase()) return false;
      checkBytes(originalSize, `unpacked, ${quote(name)}`);
      return true;
    },
  });
  return Object.values(files)[0];
}

/** Passes an XML file of a zip archive to `listener`, building no tree. It says whether there is such a file. */
export function readPart(archive: Uint8Array, path: string, listener: Listener): boolean {
  const bytes = extract(archive, path);
  if (!bytes) return false;
  const parser = new Parser();
  parser.on("openTag", (name, getAttributes, decode) => {
    const attributes: Attributes = {};
    const written = getAttributes();
    for (const key in written) attributes[local(key)] = decode(written[key]);
    listener.open?.(local(name), attributes);
  });
  parser.on("text", (text, decode) => listener.text?.(decode(text)));
  parser.on("closeTag", (name) => listener.close?.(local(name)));
  parser.on("error", (error) => {
    throw invalidFile(`${quote(path)} in the workbook is damaged: ${quote(error.message)}`);
  });
  parser.parse(new TextDecoder().decode(bytes));
  return true;
}
