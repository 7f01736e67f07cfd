// One picture, saved with each kind of metadata that browsers obey and games ignore.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { root } from "../../tools/build/run.js";

/** It is 16×8: the left half has the first colour, and the right half the second. */
const [WIDTH, HEIGHT] = [16, 8];
const HALVES = [
  [200, 100, 50, 255],
  [20, 60, 180, 255],
];
const ROW = Array.from({ length: WIDTH }, (_, x) => HALVES[x >> 3]).flat();
export const PICTURE = { width: WIDTH, height: HEIGHT, pixels: Array(HEIGHT).fill(ROW).flat() };

const numbers = (...values) => Buffer.from(Uint32Array.from(values).buffer).swap32();
const hex = (text) => Buffer.from(text, "hex");
const rows = (row) =>
  deflateSync(
    Buffer.from(
      Array(HEIGHT)
        .fill([0, ...row])
        .flat(),
    ),
  );

function chunk(type, data = "") {
  const named = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  return Buffer.concat([numbers(named.length - 4), named, numbers(crc32(named))]);
}

function pngWith(before, after = [], { depth = 8, row = ROW } = {}) {
  const header = chunk("IHDR", [...numbers(WIDTH, HEIGHT), depth, 6, 0, 0, 0]);
  const pixels = chunk("IDAT", rows(row));
  return Buffer.concat([
    hex("89504e470d0a1a0a"),
    header,
    ...before,
    pixels,
    ...after,
    chunk("IEND"),
  ]);
}

const exif = (turn) =>
  chunk("eXIf", hex(`4d4d002a000000080001011200030000000100${turn}000000000000`));
const gamma = chunk("gAMA", numbers(100_000));
const frameControl = (sequence) =>
  chunk("fcTL", [...numbers(sequence, WIDTH, HEIGHT, 0, 0), 0, 1, 0, 10, 0, 0]);
const greenFrame = (sequence) =>
  chunk("fdAT", [...numbers(sequence), ...rows(Array(WIDTH).fill([0, 255, 0, 255]).flat())]);

const saved = join(root, "tests/fixtures/images");

export const oddImages = {
  "upside-down.png": pngWith([exif("03")]),
  "turned.png": pngWith([exif("06")]),
  "turned-last.png": pngWith([], [exif("06")]),
  "turned-after-long-text.png": pngWith([
    chunk("tEXt", `a\0${"b".repeat(200_000)}`),
    gamma,
    exif("06"),
  ]),
  "gamma.png": pngWith([gamma]),
  "primaries.png": pngWith([
    gamma,
    chunk("cHRM", numbers(31270, 32900, 15000, 6000, 30000, 60000, 64000, 33000)),
  ]),
  "hdr.png": pngWith([chunk("cICP", [9, 16, 0, 1])]),
  // Games keep the high byte, where rounding would add one.
  "16-bit.png": pngWith([], [], { depth: 16, row: ROW.flatMap((value) => [value, 255]) }),
  "animated.png": pngWith(
    [chunk("acTL", numbers(2, 0)), frameControl(0)],
    [frameControl(1), greenFrame(2)],
  ),
  // The still image is no part of the animation, and is all that a game reads.
  "animated-with-still.png": pngWith(
    [chunk("acTL", numbers(1, 0))],
    [frameControl(0), greenFrame(1)],
  ),
  ...Object.fromEntries(readdirSync(saved).map((name) => [name, readFileSync(join(saved, name))])),
};

/** The largest difference from PICTURE in any channel, or a wrong size as text. */
export function differenceOf({ width, height, pixels }) {
  if (width !== WIDTH || height !== HEIGHT) return `${width}×${height}`;
  return Math.max(...PICTURE.pixels.map((value, at) => Math.abs(value - pixels[at])));
}

/** JPEG is lossy. */
export const isRight = (name, image) => differenceOf(image) <= (name.endsWith(".jpg") ? 2 : 0);
