// The page on large inputs, at the usual size and at ten times it. `node … hero` runs one part.

import { join } from "node:path";
import { serve } from "../tests/support/server.js";
import { launchChromium } from "../tools/build/chromium.js";
import { root } from "../tools/build/run.js";
import { table } from "./figures.js";
import { heroFolder, heroZip, longAtlas, modFolder } from "./scale/inputs.js";
import { pickPath } from "./scale/pick.js";
import { installProbe, readProbe } from "./scale/probe.js";

const PATIENCE = 600_000;

/** Changes action and facing, as someone looking a hero over does. */
async function lookOver(page) {
  await page.locator("#viewport").click();
  for (const key of ["ArrowDown", "6", "ArrowDown", "8", "ArrowDown", "4", "ArrowDown", "2"]) {
    await page.keyboard.press(key);
    await page.waitForTimeout(400);
  }
}

/** Scrolls through the library, and stops to choose a few sprites. */
async function browse(page) {
  const tree = page.getByRole("tree");
  for (const share of [0, 0.3, 0.6, 1]) {
    await tree.evaluate((list, share) => (list.scrollTop = share * list.scrollHeight), share);
    await page.waitForTimeout(4000);
    const { x, y, height } = await tree.boundingBox();
    await page.mouse.click(x + 100, y + height / 2);
    await page.waitForTimeout(2000);
  }
}

/** Scrolls the library and the text, and looks at the problems and the sheet. */
async function leafThrough(page) {
  await browse(page);
  for (const name of ["Problems", "Sheet", "Source"]) {
    await page.getByRole("tab", { name }).click();
    await page.waitForTimeout(1000);
  }
  await page.locator(".cm-scroller").evaluate((text) => (text.scrollTop = text.scrollHeight / 2));
  await page.waitForTimeout(1000);
}

const PARTS = {
  hero: ["Hero, folder", "PNGs", 3000, heroFolder, lookOver],
  zip: ["Hero, zip", "PNGs", 3000, heroZip, lookOver],
  mod: ["Mod", "atlases", 50, modFolder, browse],
  long: ["Atlas", "frames", 10_000, longAtlas, leafThrough],
};

const browser = await launchChromium();
const server = await serve({ "/": join(root, "www/dist") });

async function measure(path, use) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
  });
  page.setDefaultTimeout(PATIENCE);
  await page.addInitScript(installProbe);
  await page.goto(`${server.origin}/`);
  await pickPath(page, path);
  await page.waitForFunction(() => window.probe.firstFrame ?? window.probe.firstTile, null, {
    polling: 200,
  });
  const opened = await readProbe(page);
  await page.waitForFunction(() => !document.querySelector(".working"), null, { polling: 200 });
  const listed = await readProbe(page);
  await use(page);
  const used = await readProbe(page);
  await page.close();
  return [
    opened.named - opened.given,
    (opened.firstFrame ?? opened.firstTile) - opened.given,
    listed.now - listed.given,
    used.longestTask,
    used.decodes,
    used.peakBytes / 2 ** 20,
    used.wasmBytes / 2 ** 20,
    used.blanks,
  ];
}

const rows = [];
const named = process.argv.slice(2);
for (const part of named.length > 0 ? named : Object.keys(PARTS)) {
  const [name, unit, usual, make, use] = PARTS[part];
  const both = [];
  for (const size of [usual, 10 * usual]) {
    both.push(await measure(await make(size), use));
    rows.push([`${name}, ${size.toLocaleString("en")} ${unit}`, ...both.at(-1).map(Math.round)]);
  }
  rows.push([
    "Growth",
    ...both[1].map((figure, at) => (both[0][at] ? `${(figure / both[0][at]).toFixed(1)}×` : "")),
  ]);
}
await browser.close();
server.close();
table(
  [
    "Input",
    "File list, ms",
    "First frame, ms",
    "All listed, ms",
    "Longest task over 50 ms",
    "Images decoded",
    "Most bitmaps, MiB",
    "Wasm, MiB",
    "Blank frames",
  ],
  rows,
);
