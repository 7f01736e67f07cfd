// Reads what the writing commands wrote, without the core.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { COLOURS } from "../support/files.js";

export const readPng = (path) => PNG.sync.read(readFileSync(path));

/** A PNG file in the letters of COLOURS, with `/` between rows and `?` for any other colour. */
export function lettersOf(path) {
  const { width, height, data } = readPng(path);
  const letter = (at) =>
    Object.keys(COLOURS).find((key) =>
      data.subarray(at * 4, at * 4 + 4).equals(Buffer.from(COLOURS[key])),
    ) ?? "?";
  const row = (y) => Array.from({ length: width }, (_, x) => letter(y * width + x)).join("");
  return Array.from({ length: height }, (_, y) => row(y)).join("/");
}

/**
 * What a frame of `inspect` shows, if it has one quad that only moves, mirrors or turns pixels:
 * the corner of its art from the sprite's position, the art's width, and its pixels.
 */
export function artOf({ origin, quads }, imageAt) {
  const blank = { at: [], width: 0, pixels: new Uint32Array() };
  if (quads.length === 0) return blank;
  const [{ image, rect, matrix }] = quads;
  const [[left, top, w, h], [a, b, c, d, tx, ty]] = [rect, matrix];
  const { width: stride, data } = imageAt(image);
  const source = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
  const each = (visit) => {
    for (let v = 0; v < h; v++) {
      for (let u = 0; u < w; u++) {
        const pixel = source[(top + v) * stride + left + u];
        if (pixel >>> 24 === 0) continue;
        const [x, y] = [a * (u + 0.5) + c * (v + 0.5) + tx, b * (u + 0.5) + d * (v + 0.5) + ty];
        visit(Math.floor(x), Math.floor(y), pixel);
      }
    }
  };
  let [x0, y0, x1, y1] = [Infinity, Infinity, -Infinity, -Infinity];
  each((x, y) => {
    x0 = Math.min(x0, x);
    y0 = Math.min(y0, y);
    x1 = Math.max(x1, x);
    y1 = Math.max(y1, y);
  });
  if (x0 > x1) return blank;
  const width = x1 - x0 + 1;
  const pixels = new Uint32Array(width * (y1 - y0 + 1));
  each((x, y, pixel) => (pixels[(y - y0) * width + x - x0] = pixel));
  return { at: [x0 - origin[0], y0 - origin[1]], width, pixels };
}
