import { AROUND, type Bitmap, spread } from "../outline/bitmap.js";
import type { Picture } from "../types.js";
import { lumaAt } from "./pixels.js";

/** Two tones that are closer than this are one, with noise. */
const LEAST_CONTRAST = 24;

/** How a picture's levels fall into dark and light. */
export interface Split {
  /** Levels below it are dark. */
  threshold: number;
  /** The mean level of each part. */
  dark: number;
  light: number;
}

/** The brightness of each pixel. */
export function lumaOf({ width, height, data }: Picture): Uint8Array {
  const levels = new Uint8Array(width * height);
  for (let pixel = 0; pixel < levels.length; pixel++) levels[pixel] = lumaAt(data, pixel);
  return levels;
}

/** Otsu's split, which leaves the two parts furthest apart. A picture of one tone has none. */
export function splitLevels(levels: Uint8Array, ignored: readonly number[]): Split | undefined {
  const counts = new Float64Array(256);
  for (let pixel = 0; pixel < levels.length; pixel++) counts[levels[pixel]]++;
  for (const pixel of ignored) counts[levels[pixel]]--;
  const total = levels.length - ignored.length;
  const sum = counts.reduce((all, count, level) => all + count * level, 0);

  let best: Split | undefined;
  let bestSpread = 0;
  for (let level = 0, darkCount = 0, darkSum = 0; level < 255; level++) {
    darkCount += counts[level];
    darkSum += counts[level] * level;
    const dark = darkSum / darkCount;
    const light = (sum - darkSum) / (total - darkCount);
    const between = darkCount * (total - darkCount) * (light - dark) ** 2;
    if (!(between > bestSpread)) continue;
    bestSpread = between;
    best = { threshold: Math.ceil((dark + light) / 2), dark, light };
  }
  return best && best.light - best.dark >= LEAST_CONTRAST ? best : undefined;
}

/** 1 for each level on the walls' side of the threshold. */
export function wallsBy(levels: Uint8Array, threshold: number, lightWalls: boolean): Uint8Array {
  const walls = new Uint8Array(levels.length);
  const darkIs = lightWalls ? 0 : 1;
  for (let pixel = 0; pixel < walls.length; pixel++) walls[pixel] = levels[pixel] < threshold ? darkIs : 1 - darkIs;
  return walls;
}

/**
 * Brightness, judged by the channel that departs most from the floor's colour in the walls' direction.
 * Yellow on white is then as dark as black is, and greys keep their values.
 */
export function contrastLevels({ data }: Picture, walls: Uint8Array, lightWalls: boolean): Uint8Array {
  const sums = [0, 0, 0];
  let floors = 0;
  for (let pixel = 0; pixel < walls.length; pixel++) {
    if (walls[pixel]) continue;
    floors++;
    for (let channel = 0; channel < 3; channel++) sums[channel] += data[pixel * 4 + channel];
  }
  const floor = Uint8Array.from(sums, (sum) => Math.round(sum / floors));
  const [red, green, blue] = Array.from(floor, (level) => lumaAt(floor, 0) - level);
  const pick = lightWalls ? Math.max : Math.min;
  const levels = new Uint8ClampedArray(walls.length);
  for (let pixel = 0, at = 0; pixel < levels.length; pixel++, at += 4) {
    levels[pixel] = pick(data[at] + red, data[at + 1] + green, data[at + 2] + blue);
  }
  return new Uint8Array(levels.buffer);
}

/** Carries each wall on along the crest of a line that fades, as pen strokes and scaled-down lines do. */
export function followFaintLines(
  bitmap: Bitmap,
  levels: Uint8Array,
  { dark, light }: Split,
  lightWalls: boolean,
): void {
  const { rows, cols, walls } = bitmap;
  const [floor, wall] = lightWalls ? [dark, light] : [light, dark];
  // Runs from 0 for floor to 1 for wall, so that the threshold is at a half.
  const strengths = Float32Array.from({ length: 256 }, (_, level) => (level - floor) / (wall - floor));
  const standsOut = (pixel: number, step: number): boolean => {
    const own = strengths[levels[pixel]];
    const isPeak = own >= strengths[levels[pixel - step]] && own >= strengths[levels[pixel + step]];
    return isPeak && own - Math.max(strengths[levels[pixel - 2 * step]], strengths[levels[pixel + 2 * step]]) > 0.15;
  };
  const crest = new Set<number>();
  for (let row = 2; row < rows - 2; row++) {
    for (let pixel = row * cols + 2; pixel < (row + 1) * cols - 2; pixel++) {
      if (!walls[pixel] && strengths[levels[pixel]] > 0.25 && (standsOut(pixel, 1) || standsOut(pixel, cols)))
        crest.add(pixel);
    }
  }
  const touchesWall = (pixel: number): boolean => AROUND.some(([down, across]) => walls[pixel + down * cols + across]);
  const take = (pixel: number): boolean => {
    if (!crest.delete(pixel)) return false;
    walls[pixel] = 1;
    return true;
  };
  spread(bitmap, [...crest].filter(touchesWall).filter(take), AROUND, take);
}
