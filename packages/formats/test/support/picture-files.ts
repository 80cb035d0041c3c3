// Encoders that share no code with the readers. A raster is { width, height, data } with RGBA bytes.
import { crc32, deflateSync } from "node:zlib";
import jpeg from "jpeg-js";
import omggif from "omggif";

export const range = (length) => Array.from({ length }, (_, index) => index);
const bigEndian = (value, size) => range(size).map((byte) => Math.floor(value / 256 ** (size - 1 - byte)) & 255);
const littleEndian = (value, size) => bigEndian(value, size).reverse();

function packBits(samples, depth) {
  if (depth >= 8) return samples.flatMap((sample) => bigEndian(sample, depth / 8));
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, "0")).join("");
  return bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
}

export function pngChunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  return Buffer.concat([Buffer.from(bigEndian(data.length, 4)), body, Buffer.from(bigEndian(crc32(body), 4))]);
}

/** A PNG round image data that is already packed. */
export function pngAround(packed, { width, height, depth = 8, colourType = 6, interlaced = false, chunks = [] }) {
  const header = [...bigEndian(width, 4), ...bigEndian(height, 4), depth, colourType, 0, 0, Number(interlaced)];
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    pngChunk("IHDR", header),
    ...chunks,
    pngChunk("IDAT", packed.subarray(0, 5)),
    pngChunk("IDAT", packed.subarray(5)),
    pngChunk("IEND", []),
  ]);
}

const ADAM7 = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"];

/** A PNG whose pixel at x, y has the samples `samplesAt(x, y)`. */
export function pngOfSamples(header, samplesAt) {
  const { width, height, depth, interlaced } = header;
  const rows = [...(interlaced ? "1234567" : "1")].flatMap((pass) =>
    range(height).flatMap((y) => {
      const xs = range(width).filter((x) => !interlaced || ADAM7[y % 8][x % 8] === pass);
      const samples = xs.flatMap((x) => samplesAt(x, y));
      return xs.length > 0 ? [0, ...packBits(samples, depth)] : [];
    }),
  );
  return pngAround(deflateSync(Buffer.from(rows)), header);
}

export function png({ width, height, data }) {
  const rows = range(height).flatMap((y) => [Buffer.of(0), data.subarray(y * width * 4, (y + 1) * width * 4)]);
  return pngAround(deflateSync(Buffer.concat(rows)), { width, height });
}

export function jpg(raster, quality = 75, orientation = undefined) {
  const { data } = jpeg.encode(raster, quality);
  if (!orientation) return data;
  const tiff = [0x4d, 0x4d, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0];
  const exif = [0xff, 0xe1, 0, tiff.length + 8, ...Buffer.from("Exif\0\0"), ...tiff];
  return Buffer.concat([data.subarray(0, 2), Buffer.from(exif), data.subarray(2)]);
}

/** A GIF of rows of indices into a palette of 0xRRGGBB. */
export function gif(rows, palette, { interlaced = false, ...frame } = {}) {
  const passOf = (y) => (y % 8 === 0 ? 0 : y % 4 === 0 ? 1 : y % 2 === 0 ? 2 : 3);
  const order = range(rows.length).sort((a, b) => (interlaced ? passOf(a) - passOf(b) : 0));
  const [width, height] = [rows[0].length, rows.length];
  const bytes = Buffer.alloc(1000 + 2 * width * height);
  const writer = new omggif.GifWriter(bytes, width, height, { palette });
  const indices = order.flatMap((y) => rows[y]);
  writer.addFrame(0, 0, width, height, indices, frame);
  if (interlaced) bytes[bytes.indexOf(0x2c, 13 + 3 * palette.length) + 9] |= 0x40;
  return bytes.subarray(0, writer.end());
}

/** A BMP of rows of stored values. `runs` is run-length data to store in their place. */
export function bmp(rows, { depth, palette = [], masks = [], topDown = false, os2 = false, runs = undefined }) {
  const [width, height] = [rows[0].length, rows.length];
  const storage = runs ? (depth === 8 ? 1 : 2) : masks.length > 0 ? 3 : 0;
  const sizeOf = (value) => littleEndian(value >>> 0, os2 ? 2 : 4);
  const fields = [...sizeOf(width), ...sizeOf(topDown ? -height : height), 1, 0, depth, 0];
  if (!os2) fields.push(storage, ...Array(23).fill(0), ...masks.flatMap((mask) => littleEndian(mask, 4)));
  const colours = palette.flatMap((colour) => littleEndian(colour, os2 ? 3 : 4));
  const head = [...littleEndian(fields.length + 4, 4), ...fields, ...colours];
  const pixels = (topDown ? rows : rows.toReversed()).flatMap((row) => {
    const bytes = depth <= 8 ? packBits(row, depth) : row.flatMap((value) => littleEndian(value, depth / 8));
    return [...bytes, ...Array(-bytes.length & 3).fill(0)];
  });
  return Buffer.from([
    0x42,
    0x4d,
    ...Array(8).fill(0),
    ...littleEndian(14 + head.length, 4),
    ...head,
    ...(runs ?? pixels),
  ]);
}

/** A PBM, PGM or PPM of rows of samples. */
export function netpbm(form, rows, white = 255) {
  const isBitmap = form % 3 === 1;
  const width = rows[0].length / (form % 3 === 0 ? 3 : 1);
  const header = `P${form}\n# a comment\n${width} ${rows.length}\n${isBitmap ? "" : `${white}\n`}`;
  const depth = isBitmap ? 1 : white > 255 ? 16 : 8;
  const body = form <= 3 ? rows.map((row) => row.join(" ")).join("\n") : rows.flatMap((row) => packBits(row, depth));
  return Buffer.concat([Buffer.from(header), Buffer.from(body)]);
}
