// From a first visit to a picked sprite's first frame, on a slow link and on loopback. The sprite is
// picked as soon as the page can take it.

import { join } from "node:path";
import { corpus, samples } from "../tests/support/files.js";
import { firstDrawn, firstVisit, serveCompressed, SLOW_LINK } from "../tests/support/slow-link.js";
import { launchChromium } from "../tools/build/chromium.js";
import { median, table } from "./figures.js";

const ROUNDS = 3;
const boyfriend = corpus && join(corpus, "sparrow/psych/images/characters/BOYFRIEND");
const PICKS = {
  ...(boyfriend && { BOYFRIEND: ["files", [`${boyfriend}.xml`, `${boyfriend}.png`]] }),
  "Funkin' character": ["folder", join(samples, "sparrow")],
  SuperTux: ["folder", join(samples, "supertux")],
  WeiNGINE: ["folder", join(samples, "weingine")],
  Dragonfly: ["files", join(samples, "dragonfly/jellyfish-spr.txt")],
};

const browser = await launchChromium();
const server = await serveCompressed();

async function measure(link, [picker, files]) {
  const { page, bytes } = await firstVisit(browser, server.origin, link);
  await page.locator(`#pick-${picker}`).waitFor({ state: "attached" });
  const shown = await page.evaluate(() => performance.now());
  await page.locator(`#pick-${picker}`).setInputFiles(files);
  const plays = await firstDrawn(page, ".first-look canvas, #viewport, .mod-tile canvas");
  const kilobytes = bytes() / 1000;
  const whole = await firstDrawn(page, "#viewport, .mod-tile canvas");
  await page.close();
  return [shown, plays, kilobytes, whole];
}

for (const [title, link] of [
  ["1.6 Mbit/s and 150 ms", SLOW_LINK],
  ["Loopback", undefined],
]) {
  const rows = [];
  for (const [name, pick] of Object.entries(PICKS)) {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push(await measure(link, pick));
    rows.push([name, ...rounds[0].map((_, at) => Math.round(median(rounds.map((it) => it[at]))))]);
  }
  table([title, "Welcome, ms", "Plays, ms", "kB by then", "Whole page, ms"], rows);
}
server.close();
await browser.close();
