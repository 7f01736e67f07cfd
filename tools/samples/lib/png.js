// Writes palette PNGs.
import UPNG from "upng-js";

/** Squared difference of two packed RGBA pixels, as seen over black plus over white. */
function difference(a, b) {
  const [alphaA, alphaB] = [a >>> 24, b >>> 24];
  let sum = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const overBlack = (((a >>> shift) & 255) * alphaA - ((b >>> shift) & 255) * alphaB) / 255;
    sum += overBlack ** 2 + (overBlack - alphaA + alphaB) ** 2;
  }
  return sum;
}

/**
 * Maps each colour to one of at most `size`, adding the worst-served colour each round. Entries
 * are never averaged, so flat fills stay exact and do not flicker from frame to frame.
 */
function choosePalette(pixels, size) {
  const counts = new Map();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const colours = [...counts].map(([value, count]) => ({ value, count, error: Infinity }));
  let entry = 0;
  for (let round = 0; round < size; round++) {
    let worst = colours[0];
    for (const colour of colours) {
      const error = difference(colour.value, entry);
      if (error < colour.error) Object.assign(colour, { error, nearest: entry });
      if (colour.error * colour.count > worst.error * worst.count) worst = colour;
    }
    entry = worst.value;
  }
  return new Map(colours.map(({ value, nearest }) => [value, nearest]));
}

export function encodePng({ width, height, data }, paletteSize) {
  const pixels = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const palette = choosePalette(pixels, paletteSize);
  const reduced = pixels.map((pixel) => palette.get(pixel));
  return Buffer.from(UPNG.encode([reduced.buffer], width, height, 0));
}
