// Listing a large mod in the page, beside `check` on it. SPRITESCOPE_MOD adds a real one.

import { spawnSync } from "node:child_process";
import { basename, join, resolve } from "node:path";
import { CLI } from "../tests/cli/run.js";
import { serve } from "../tests/support/server.js";
import { launchChromium } from "../tools/build/chromium.js";
import { root } from "../tools/build/run.js";
import { median, table } from "./figures.js";
import { psychFolder } from "./scale/inputs.js";
import { pickPath } from "./scale/pick.js";

const RUNS = 5;
/** Milliseconds after the listing in which long tasks still count, as the pictures are drawn. */
const AFTERWARDS = 1500;

/** Runs before the page's scripts, and fills `window.listing`. */
function watch() {
  const listing = (window.listing = { longestTask: 0 });
  addEventListener("change", () => (listing.given ??= performance.now()), true);
  new MutationObserver(() => {
    const isListed = document.querySelector('.library [aria-busy="false"]');
    if (isListed) listing.listed ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
  // The browser reports only tasks of 50 ms or more.
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries()) {
      // The browser makes its list of files in the task that then hands them to the page.
      const own = startTime + duration - Math.max(startTime, listing.given ?? Infinity);
      listing.longestTask = Math.max(listing.longestTask, own);
    }
  }).observe({ type: "longtask" });
}

const browser = await launchChromium();
const server = await serve({ "/": join(root, "www/dist") });

async function list(folder) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
  });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(watch);
  await page.goto(`${server.origin}/`);
  await pickPath(page, folder);
  await page.waitForFunction(() => window.listing.listed, null, { polling: 200 });
  await page.waitForTimeout(AFTERWARDS);
  const { given, listed, longestTask } = await page.evaluate(() => window.listing);
  const sprites = await page.locator(".library-foot > span").textContent();
  await page.close();
  return { time: listed - given, longestTask, sprites };
}

function check(folder) {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, [CLI, "check", folder], { stdio: "ignore" });
  if (status !== 0 && status !== 1) throw new Error(`check ended with status ${status}`);
  return performance.now() - start;
}

const real = process.env.SPRITESCOPE_MOD;
const rows = [];
for (const folder of [await psychFolder(100), ...(real ? [resolve(real)] : [])]) {
  const runs = [];
  while (runs.length < RUNS) runs.push({ check: check(folder), ...(await list(folder)) });
  const [page, peer] = [median(runs.map((it) => it.time)), median(runs.map((it) => it.check))];
  const longest = Math.max(...runs.map((it) => it.longestTask));
  rows.push([
    `${basename(folder)}, ${runs[0].sprites}`,
    Math.round(page),
    Math.round(peer),
    (page / peer).toFixed(2),
    Math.round(longest) || "Under 50",
  ]);
}
await browser.close();
server.close();
table(["Mod", "Page, ms", "check, ms", "× check", "Longest task, ms"], rows);
