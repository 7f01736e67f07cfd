// How soon a large mod's overview shows its first tiles, and the bitmaps that it holds.

import { join } from "node:path";
import { serve } from "../tests/support/server.js";
import { launchChromium } from "../tools/build/chromium.js";
import { root } from "../tools/build/run.js";
import { median, table } from "./figures.js";
import { modFolder } from "./scale/inputs.js";
import { pickPath } from "./scale/pick.js";
import { installProbe, readProbe } from "./scale/probe.js";

const RUNS = 3;

const browser = await launchChromium();
const server = await serve({ "/": join(root, "www/dist") });

/** Scrolls through all the tiles, and stops to let a few play. */
async function browse(page) {
  await page.getByRole("button", { name: /^Show all/ }).click();
  const body = page.locator(".overview-body");
  const { x, y } = await body.boundingBox();
  for (const share of [0, 0.5, 1]) {
    await body.evaluate((list, share) => (list.scrollTop = share * list.scrollHeight), share);
    await page.waitForTimeout(3000);
    for (const across of [60, 180, 300]) {
      await page.mouse.move(x + across, y + 100);
      await page.waitForTimeout(800);
    }
  }
}

async function measure(folder) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
  });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(installProbe);
  await page.goto(`${server.origin}/`);
  await pickPath(page, folder);
  await page.locator(".verdict > :not(.quiet)").first().waitFor();
  const checked = await readProbe(page);
  await browse(page);
  const { given, firstTile, longestTask, peakBytes } = await readProbe(page);
  await page.close();
  return [firstTile - given, checked.now - given, longestTask, peakBytes / 2 ** 20];
}

const rows = [];
for (const count of [50, 500]) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await measure(await modFolder(count)));
  const column = (at) => runs.map((figures) => figures[at]);
  const figures = [
    median(column(0)),
    median(column(1)),
    ...[2, 3].map((at) => Math.max(...column(at))),
  ];
  rows.push([count, ...figures.map(Math.round)]);
}
await browser.close();
server.close();
table(
  ["Atlases", "First tile drawn, ms", "All checked, ms", "Longest task, ms", "Most bitmaps, MiB"],
  rows,
);
