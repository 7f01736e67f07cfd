// Packs images onto shelves in one sheet.
import { blank, paste, turnClockwise } from "../lib/image.js";

const MAX_SIDE = 2048;
const GAP = 2;

/**
 * Returns the sheet and each image's rectangle in it. An image is turned when only that lets it
 * finish a shelf. It is stored clockwise, because the engine turns it back counter-clockwise.
 */
export function pack(images) {
  const rectangles = new Map();
  let [x, y, width, height] = [GAP, GAP, 0, 0];
  const fits = (length) => x + length + GAP <= MAX_SIDE;
  for (const image of images.toSorted((a, b) => b.height - a.height)) {
    const rotated = !fits(image.width) && fits(image.height);
    if (!rotated && !fits(image.width)) [x, y] = [GAP, height];
    const stored = rotated ? turnClockwise(image) : image;
    rectangles.set(image, { x, y, width: stored.width, height: stored.height, rotated, stored });
    x += stored.width + GAP;
    width = Math.max(width, x);
    height = Math.max(height, y + stored.height + GAP);
  }
  if (height > MAX_SIDE) throw new Error(`The sheet needs ${height} rows, over ${MAX_SIDE}`);
  const sheet = blank(width, height);
  for (const { stored, x, y } of rectangles.values()) paste(sheet, stored, x, y);
  return { sheet, rectangles };
}
