// Files for tests: the samples, the corpus, and ones made on the spot.

import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PNG } from "pngjs";
import { root } from "../../tools/build/run.js";

export const samples = join(root, "www/public/samples");
export const corpus = process.env.SPRITESCOPE_CORPUS;
/** The options of a test that reads the corpus. `npm run test:full` runs it, in any folder. */
export const needsCorpus = {
  skip: !corpus && "it needs SPRITESCOPE_CORPUS, and runs in test:full",
  only: process.env.SPRITESCOPE_ONLY_CORPUS === "1",
};

/** Psych Engine's `assets/base_game`, whose Animate atlases are too large for the corpus. */
export const baseGame = process.env.SPRITESCOPE_BASE_GAME;

export const COLOURS = {
  R: [255, 0, 0, 255],
  G: [0, 255, 0, 255],
  B: [0, 0, 255, 255],
  Y: [255, 255, 0, 255],
  C: [0, 255, 255, 255],
  M: [255, 0, 255, 255],
  W: [255, 255, 255, 255],
  K: [0, 0, 0, 255],
  ".": [0, 0, 0, 0],
};

/** A PNG drawn in the letters of COLOURS, with `/` between rows. Each letter is `scale` wide. */
export function png(art, scale = 1) {
  const widened = art
    .split("/")
    .map((row) => [...row].flatMap((letter) => Array(scale).fill(letter)));
  const rows = widened.flatMap((row) => Array(scale).fill(row));
  const pixels = new Uint8Array(rows.flat().flatMap((letter) => COLOURS[letter]));
  return encodePng(pixels, rows[0].length, rows.length);
}

export function encodePng(pixels, width, height) {
  const image = new PNG({ width, height });
  image.data.set(pixels);
  return PNG.sync.write(image);
}

/** A zip of `{ path: content }`. The options are zip.js's. */
export async function zip(files, options) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, content] of Object.entries(files)) {
    await writer.add(path, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  }
  return Buffer.from(await writer.close());
}

const scratch = mkdtempSync(join(tmpdir(), "spritescope-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Writes `{ path: content }` into a new folder. Gives a function from paths to full paths. */
export function folderOf(files) {
  const folder = mkdtempSync(join(scratch, "files-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return (path = "") => join(folder, path);
}

/** Every file below a folder, as `{ path: content }`. */
export function contents(folder) {
  const paths = readdirSync(folder, { recursive: true }).sort();
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path))]));
}
