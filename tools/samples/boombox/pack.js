// Packs images onto shelves in one sheet.
import { blank, paste, turnClockwise } from "../lib/image.js";

const MAX_SIDE = 2048;
const GAP = 2;

/**
 * Returns the sheet and each image's rectangle in it. Tall images are laid on their side to keep
 * the shelves low: clockwise, because the engine turns them back counter-clockwise.
 */
export function pack(images) {
  const rectangles = new Map();
  let [x, y, width, height] = [GAP, GAP, 0, 0];
  const shortSide = (image) => Math.min(image.width, image.height);
  for (const image of images.toSorted((a, b) => shortSide(b) - shortSide(a))) {
    const rotated = image.height > image.width;
    const stored = rotated ? turnClockwise(image) : image;
    if (x + stored.width + GAP > MAX_SIDE) [x, y] = [GAP, height];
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
