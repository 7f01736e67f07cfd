// Turns supersampled layers into images.
import { blank } from "../lib/image.js";
import { GRID, SAMPLES, SIZE } from "./render.js";

/** Averages a layer down to pixels, leaving out whatever the layer `cover` hides. */
export function resolve(layer, cover) {
  const image = blank(SIZE, SIZE);
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      let [red, green, blue, count] = [0, 0, 0, 0];
      for (let s = 0; s < SAMPLES ** 2; s++) {
        const i = (y * SAMPLES + Math.floor(s / SAMPLES)) * GRID + x * SAMPLES + (s % SAMPLES);
        if (!layer.colour[i] || cover?.depth[i] > layer.depth[i]) continue;
        const rgb = parseInt(layer.colour[i].slice(1), 16);
        red += rgb >> 16;
        green += (rgb >> 8) & 255;
        blue += rgb & 255;
        count++;
      }
      if (count === 0) continue;
      const pixel = [red / count, green / count, blue / count, (255 * count) / SAMPLES ** 2];
      image.data.set(pixel.map(Math.round), (y * SIZE + x) * 4);
    }
  }
  return image;
}
