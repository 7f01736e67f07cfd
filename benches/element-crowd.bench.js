// What 100 playing elements cost beside one Phaser game of 100 sprites, what they cost at rest,
// and the bitmaps that one element keeps. Times are the main thread's CPU time.

import { setTimeout } from "node:timers/promises";
import { instrument } from "../tests/support/watch.js";
import { launchChromium } from "../tools/build/chromium.js";
import { arena, ATLASES } from "./element/contenders.js";
import { median, table } from "./figures.js";

const ROUNDS = 3;
const SECONDS = 3;
/** Long enough for the compiler to warm up, and for unused pixels to be given up. */
const SETTLING = 2500;

const atlases = Object.entries(ATLASES).map(([atlas, animation]) => ({ atlas, animation }));
const crowd = { ...(atlases[1] ?? atlases[0]), row: 10, cell: 100 };
const browser = await launchChromium(["--enable-unsafe-swiftshader"]);
const { visit, close } = await arena(browser);

/** Milliseconds of CPU time, and animation-frame callbacks, each a second. */
async function cost(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const busy = metrics.find(({ name }) => name === "TaskDuration").value * 1000;
    return [busy, ...(await page.evaluate(() => [window.seen.frames, performance.now() / 1000]))];
  };
  const before = await read();
  await setTimeout(SECONDS * 1000);
  const [busy, frames, seconds] = (await read()).map((value, at) => value - before[at]);
  return { busy: busy / seconds, frames: frames / seconds };
}

const CASES = {
  "100 elements": ["element"],
  "Phaser (canvas)": ["phaser"],
  "Phaser (WebGL)": ["phaser", { renderer: "WEBGL" }],
  "100 elements, paused": [
    "element",
    {},
    () => document.querySelectorAll("sprite-scope").forEach((it) => it.pause()),
  ],
  "100 elements, off screen": ["element", {}, () => (document.body.style.marginTop = "3000px")],
};
const results = Object.fromEntries(Object.keys(CASES).map((name) => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, [contender, options, rest]] of Object.entries(CASES)) {
    if (rest && round > 0) continue;
    const { page, requests } = await visit(contender, { ...crowd, ...options }, instrument);
    if (rest) await page.evaluate(rest);
    await setTimeout(SETTLING);
    const measured = await cost(page);
    const fetches = requests.filter((url) => url.endsWith(".png")).length;
    const decodes = contender === "element" ? await page.evaluate(() => window.seen.decodes) : "";
    results[name].push({ ...measured, fetches, decodes });
    await page.close();
  }
}
const middle = (name, key) => median(results[name].map((it) => it[key]));
const title = `${crowd.animation} at 24 fps, ${crowd.cell} px`;
table(
  [title, "Main thread, ms/s", "× Phaser (canvas)", "Callbacks/s", "Sheet fetches", "Decodes"],
  Object.keys(CASES).map((name) => [
    name,
    middle(name, "busy").toFixed(1),
    (middle(name, "busy") / middle("Phaser (canvas)", "busy")).toFixed(2),
    middle(name, "frames").toFixed(1),
    middle(name, "fetches"),
    middle(name, "decodes"),
  ]),
);

const largest = atlases.at(-1);
const { page } = await visit("element", largest, instrument);
const megabytes = async () =>
  ((await page.evaluate(() => window.seen.bitmapBytes())) / 1e6).toFixed(1);
const first = await megabytes();
await setTimeout(2 * SETTLING);
table(
  ["One element, no controls", "Bitmaps at first, MB", "Once settled, MB"],
  [[largest.animation, first, await megabytes()]],
);
close();
await browser.close();
