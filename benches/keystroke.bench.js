// From a keystroke in Tux's definition to the redrawn stage, beside a plain textarea.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { drop } from "../tests/support/page.js";
import { serve } from "../tests/support/server.js";
import { launchChromium } from "../tools/build/chromium.js";
import { root } from "../tools/build/run.js";
import { table } from "./figures.js";

const KEYSTROKES = 40;
const corpus = process.env.SPRITESCOPE_CORPUS;
if (!corpus) {
  console.log("Skipped: SPRITESCOPE_CORPUS is not set.");
  process.exit();
}
const folder = join(corpus, "supertux/images/creatures/tux");
const text = readFileSync(join(folder, "tux.sprite"), "utf8");

/** Times each keystroke to the stage's next drawing, and to the end of the frame that shows it. */
function watch() {
  let start, drawn;
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    if (this.canvas.id === "viewport" && start !== undefined) drawn?.();
    return drawImage.apply(this, args);
  };
  globalThis.timeNext = (hasStage) => {
    globalThis.timed = new Promise((resolve) => {
      drawn = () => {
        const preview = performance.now() - start;
        drawn = undefined;
        requestAnimationFrame(() =>
          setTimeout(() => resolve([preview, performance.now() - start])),
        );
      };
      start = undefined;
      addEventListener("keydown", (event) => (start = event.timeStamp), {
        once: true,
        capture: true,
      });
      if (!hasStage) addEventListener("input", () => drawn(), { once: true });
    });
  };
}

const browser = await launchChromium();
const server = await serve({ "/": join(root, "www/dist") });
const options = { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" };
const [ours, peer] = [await browser.newPage(options), await browser.newPage(options)];

await ours.goto(`${server.origin}/`);
await ours.getByRole("button", { name: "Open files" }).waitFor();
await drop(ours, folder);
await ours.getByRole("searchbox").fill("tux.sprite");
await ours.getByRole("tree").getByText("tux.sprite", { exact: true }).click();
await ours.getByRole("searchbox").fill("");
await ours.getByRole("tab", { name: "Source" }).click();
await ours.locator(".cm-line", { hasText: "(hitbox" }).first().click();
for (const key of ["End", "ArrowLeft"]) await ours.keyboard.press(key);

await peer.setContent(
  '<textarea style="width: 480px; height: 600px" wrap="off" spellcheck="false">',
);
await peer.locator("textarea").evaluate((area, text) => {
  area.value = text;
  area.focus();
  area.setSelectionRange(100, 100);
}, text);

const times = new Map([ours, peer].map((page) => [page, []]));
for (const page of times.keys()) await page.evaluate(watch);
await ours.waitForTimeout(1500);
for (let count = 0; count < KEYSTROKES; count++) {
  for (const [page, list] of times) {
    // Each keystroke changes the hitbox's height, and so the picture.
    await page.keyboard.press("Shift+ArrowLeft");
    await page.waitForTimeout(100);
    await page.evaluate((hasStage) => globalThis.timeNext(hasStage), page === ours);
    await page.keyboard.press(String(3 + (count % 2)));
    list.push(await page.evaluate(() => globalThis.timed));
  }
}
await browser.close();
server.close();

const at = (page, part, share) =>
  times
    .get(page)
    .map((pair) => pair[part])
    .sort((a, b) => a - b)[Math.floor(share * (KEYSTROKES - 1))];
const rows = [
  ["Spritescope, to the stage drawn", ours, 0],
  ["Spritescope, to the end of that frame", ours, 1],
  ["A plain textarea, to the end of its frame", peer, 1],
].map(([name, page, part]) => {
  const figures = [
    at(page, part, 0.5),
    at(page, part, 0.9),
    at(page, part, 0.5) / at(peer, 1, 0.5),
  ];
  return [name, ...figures.map((figure) => figure.toFixed(1))];
});
table(
  [
    `Keystroke in ${Math.round(text.length / 1000)} kB`,
    "Median, ms",
    "90th percentile",
    "× textarea",
  ],
  rows,
);
