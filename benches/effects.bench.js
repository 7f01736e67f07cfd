// Plays the official game's heaviest effects, beside the same atlases with their effects removed.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { effects } from "../tests/support/effects.js";
import { baseGame, folderOf } from "../tests/support/files.js";
import { serve } from "../tests/support/server.js";
import { instrument } from "../tests/support/watch.js";
import { launchChromium } from "../tools/build/chromium.js";
import { root } from "../tools/build/run.js";
import { table } from "./figures.js";

/** Each atlas's folder, and an animation. */
const CASES = baseGame
  ? [
      ["shared/images/characters/picoBlazin", "Low Death Confirm"],
      ["weekend1/images/spraycanAtlas", "Can with Labels"],
    ]
  : [["effects", "every effect"]];
const folder = baseGame ?? folderOf(effects)();

/** Serves `/plain/…/Animation.json` without filters, blend modes and colours other than alpha. */
function withoutEffects({ url }, response) {
  if (!url.startsWith("/plain/") || !url.endsWith("/Animation.json")) return false;
  const text = readFileSync(join(folder, url.slice("/plain/".length)), "utf8").trim();
  const strip = (key, value) =>
    key === "F" || key === "B" ? undefined : key === "C" ? { M: "CA", AM: value.AM } : value;
  return response.end(JSON.stringify(JSON.parse(text), strip));
}

/** In the page: sets up a player of 800×600, and `window.pass`, which plays it once. */
async function prepare([front, src, animation]) {
  let player;
  if (front === "Element") {
    await import("/element.js");
    player = document.createElement("sprite-scope");
    player.style.cssText = "width: 800px; height: 600px";
    await new Promise((onload, onerror) => {
      Object.assign(player, { src, animation, onload, onerror });
      player.setAttribute("loop", "false");
      document.body.append(player);
    });
  } else {
    const canvas = Object.assign(document.createElement("canvas"), { width: 800, height: 600 });
    document.body.append(canvas);
    const sprite = await (await import("/index.js")).load(src);
    player = await sprite.play(canvas, { animation, loop: false });
  }
  player.pause();
  window.pass = async () => {
    const shown = new Set([0]);
    const note = () => shown.add(player.frame);
    player.frame = 0;
    player.addEventListener("timeupdate", note);
    const ended = new Promise((done) => player.addEventListener("ended", done, { once: true }));
    const start = performance.now();
    player.play();
    await ended;
    player.removeEventListener("timeupdate", note);
    const seconds = (performance.now() - start) / 1000;
    return { shown: shown.size, frames: player.frame + 1, seconds };
  };
}

const browser = await launchChromium();
const blank = (request, response) =>
  request.url === "/blank" && response.writeHead(200, { "content-type": "text/html" }).end();
const server = await serve(
  { "/full/": folder, "/plain/": folder, "/": join(root, "dist") },
  (...request) => blank(...request) || withoutEffects(...request),
);

/** Plays twice: the first pass bakes, and the second draws from the cache. */
async function measure(front, version, [path, animation]) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  };
  await page.addInitScript(instrument);
  await page.goto(`${server.origin}/blank`);
  await page.evaluate(prepare, [front, `/${version}/${path}/Animation.json`, animation]);
  await page.waitForTimeout(2500);
  const passes = [];
  for (let count = 0; count < 2; count++) {
    const before = await busy();
    const pass = await page.evaluate(() => window.pass());
    passes.push({ ...pass, cost: ((await busy()) - before) / pass.shown });
  }
  const bytes = await page.evaluate(() => window.seen.bitmapBytes());
  await page.close();
  return { passes, bytes };
}

const rows = [];
for (const each of CASES) {
  for (const front of ["API", "Element"]) {
    const [full, plain] = [await measure(front, "full", each), await measure(front, "plain", each)];
    for (const [index, { shown, frames, seconds, cost }] of full.passes.entries()) {
      rows.push([
        `${each[0].split("/").at(-1)}, ${front}, pass ${index + 1}`,
        `${shown} of ${frames}`,
        (shown / seconds).toFixed(1),
        cost.toFixed(1),
        (cost / plain.passes[index].cost).toFixed(2),
        ((full.bytes - plain.bytes) / 1e6).toFixed(1),
      ]);
    }
  }
}
await browser.close();
server.close();
table(["", "Frames shown", "A second", "Main thread, ms a frame", "× plain", "Baked, MB"], rows);
