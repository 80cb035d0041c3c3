import type { Bitmap } from "../outline/bitmap.js";
import type { Picture, ReadOptions } from "../types.js";
import { addBackdrop } from "./backdrop.js";
import { evenlyLit } from "./lighting.js";
import { findMarks, type Marks, withFringe } from "./marks.js";
import { hasLightWalls } from "./polarity.js";
import { contrastLevels, followFaintLines, lumaOf, splitLevels, wallsBy } from "./threshold.js";

/** Tells a picture's walls from its floor, and finds its marks, which are floor. It leaves the picture opaque. */
export function findWalls(original: Picture, options: ReadOptions, notes: string[]): { bitmap: Bitmap; marks: Marks } {
  const backdrop = addBackdrop(original, options.invert);
  const picture = options.threshold === undefined ? evenlyLit(original) : original;
  const marks = findMarks(picture);
  const everyMark = [...marks.green, ...marks.red];
  const marked = everyMark.flatMap(({ pixels }) => pixels);
  const bitmapOf = (walls: Uint8Array): Bitmap => ({ rows: picture.height, cols: picture.width, walls });

  const luma = lumaOf(picture);
  let threshold = options.threshold ?? splitLevels(luma, marked)?.threshold ?? 128;
  let bitmap = bitmapOf(wallsBy(luma, threshold, false));
  const lightWalls = options.invert ?? backdrop?.lightWalls ?? hasLightWalls(bitmap, everyMark);
  if (lightWalls) bitmap = bitmapOf(wallsBy(luma, threshold, true));

  if (options.threshold === undefined) {
    const levels = contrastLevels(picture, bitmap.walls, lightWalls);
    const split = splitLevels(levels, marked);
    if (split) {
      threshold = split.threshold;
      bitmap = bitmapOf(wallsBy(levels, threshold, lightWalls));
      followFaintLines(bitmap, levels, split, lightWalls);
    }
  }

  const { walls } = bitmap;
  for (const mark of everyMark) for (const pixel of withFringe(picture, mark, lightWalls)) walls[pixel] = 0;
  if (backdrop) for (let pixel = 0; pixel < walls.length; pixel++) if (backdrop.clear[pixel]) walls[pixel] = 0;

  notes.push(
    `read as a picture, one cell a pixel, with ${lightWalls ? "light" : "dark"} walls (threshold ${threshold})`,
  );
  if (picture !== original) notes.push("evened out the lighting");
  if (backdrop) notes.push("transparent pixels are floor");
  return { bitmap, marks };
}
