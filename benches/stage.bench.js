// What a stage with three singers costs beside a Phaser game that draws the same on canvas, and the
// bitmaps that it keeps. Times are the main thread's CPU time.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { corpus, samples } from "../tests/support/files.js";
import { serve } from "../tests/support/server.js";
import { instrument } from "../tests/support/watch.js";
import { launchChromium } from "../tools/build/chromium.js";
import { root } from "../tools/build/run.js";
import { median, table } from "./figures.js";
import { playOwn, playPhaser } from "./stage/contenders.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SECONDS = 4;
/** Long enough for the compiler to warm up, and for unused pixels to be given up. */
const SETTLING = 4000;

const hasCorpus = !!corpus && existsSync(join(corpus, "stages"));
if (!hasCorpus) console.log("SPRITESCOPE_CORPUS is not set, so the samples stand in.\n");
const folder = hasCorpus ? corpus : samples;

/** A Psych file, with the address of each image that it names. */
function file(path, images) {
  const data = JSON.parse(readFileSync(join(folder, path), "utf8"));
  const place = (name) => `/art/${images}/${hasCorpus ? name : name.split("/").at(-1)}`;
  for (const each of [data, ...(data.objects ?? [])]) each.image &&= place(each.image);
  return { url: `/art/${path}`, ...data };
}

const character = (name) =>
  hasCorpus
    ? file(`sparrow/psych/characters/${name}.json`, "sparrow/psych/images")
    : file("sparrow/boombox.json", "sparrow");
const setting = {
  stage: hasCorpus
    ? file("stages/psych/hazier-river/stages/ashtonErect.json", "stages/psych/hazier-river/images")
    : file("stage/rooftop.json", "stage"),
  cast: { dad: character("dad"), boyfriend: character("bf"), gf: character("gf") },
};

const mounts = {
  "/art/": folder,
  "/dist/": join(root, "dist"),
  "/phaser/": join(root, "node_modules/phaser/dist"),
};
const BLANK = '<!doctype html><link rel="icon" href="data:,"><body style="margin:0">';
const server = await serve(
  mounts,
  ({ url }, response) =>
    url === "/" && response.writeHead(200, { "content-type": "text/html" }).end(BLANK),
);
const browser = await launchChromium();

/** Milliseconds of CPU time and pictures drawn, each a second, and the bytes of bitmaps. */
async function measure(play, isMoving) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(instrument);
  await page.goto(`${server.origin}/`);
  if (play === playPhaser) await page.addScriptTag({ url: "/phaser/phaser.min.js" });
  await page.evaluate(play, { ...setting, isMoving });
  await setTimeout(SETTLING);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const busy = metrics.find(({ name }) => name === "TaskDuration").value * 1000;
    return [busy, ...(await page.evaluate(() => [window.draws, performance.now() / 1000]))];
  };
  const before = await read();
  await setTimeout(SECONDS * 1000);
  const [busy, draws, seconds] = (await read()).map((value, at) => value - before[at]);
  const bytes = await page.evaluate(() => window.seen.bitmapBytes());
  await page.close();
  return { busy: busy / seconds, draws: draws / seconds, bytes };
}

const rows = [];
for (const isMoving of [true, false]) {
  const results = new Map([playOwn, playPhaser].map((play) => [play, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [play, all] of results) all.push(await measure(play, isMoving));
  }
  const middle = (play, key) => median(results.get(play).map((it) => it[key]));
  for (const play of results.keys()) {
    rows.push([
      `${play === playOwn ? "Spritescope" : "Phaser (canvas)"}, camera ${isMoving ? "moving" : "still"}`,
      middle(play, "busy").toFixed(1),
      (middle(play, "busy") / middle(playPhaser, "busy")).toFixed(2),
      middle(play, "draws").toFixed(1),
      (middle(play, "busy") / middle(play, "draws")).toFixed(1),
      play === playOwn ? (middle(play, "bytes") / 2 ** 20).toFixed(0) : "",
    ]);
  }
}
await browser.close();
server.close();
table(
  ["Three singers", "Main thread, ms/s", "× Phaser", "Pictures/s", "ms a picture", "Bitmaps, MB"],
  rows,
);
