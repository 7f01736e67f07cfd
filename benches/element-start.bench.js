// What the element downloads, and how soon it draws, beside Phaser and the least that plain
// JavaScript can do. The contenders take turns, so a busy machine slows all alike.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../tools/build/chromium.js";
import { root } from "../tools/build/run.js";
import { arena, ATLASES } from "./element/contenders.js";
import { median, table } from "./figures.js";

const ROUNDS = 9;

const kilobytes = (...paths) =>
  Buffer.concat(paths.map((path) => gzipSync(readFileSync(join(root, path))))).length / 1000;
const phaser = kilobytes("node_modules/phaser/dist/phaser.min.js");
const everyFormat = ["dist/element.js", "dist/element-formats.js", "dist/element-formats.wasm"];
table(
  ["Download, gzipped", "kB", "× Phaser"],
  Object.entries({
    "Element, for an atlas": kilobytes("dist/element.js", "dist/element.wasm"),
    "Element, for any format": kilobytes(...everyFormat),
    "Element, for a zip": kilobytes(...everyFormat, "dist/element-formats-zip.js"),
    Phaser: phaser,
  }).map(([name, size]) => [name, size.toFixed(1), (size / phaser).toFixed(2)]),
);

const browser = await launchChromium();
const { visit, close } = await arena(browser);
const rows = [];
for (const [atlas, animation] of Object.entries(ATLASES)) {
  const times = { floor: [], element: [], phaser: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const contender of Object.keys(times)) {
      const { page, milliseconds } = await visit(contender, { atlas, animation });
      times[contender].push(milliseconds);
      await page.close();
    }
  }
  const [floor, element, game] = Object.values(times).map(median);
  const ratios = [element / floor, element / game].map((ratio) => ratio.toFixed(2));
  rows.push([atlas, ...[floor, element, game].map(Math.round), ...ratios]);
}
const title = `Empty page to first frame, median of ${ROUNDS}`;
table([title, "Floor, ms", "Element, ms", "Phaser (canvas), ms", "× floor", "× Phaser"], rows);
close();
await browser.close();
