// What the element fetches, keeps and runs, and when it stops.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { effects } from "../support/effects.js";
import { canvas, element, events, fired, useElement } from "../support/element.js";
import { COLOURS, encodePng, png } from "../support/files.js";
import { eventually, letters } from "../support/page.js";
import { atlas, creature } from "../support/sprites.js";

const open = useElement();
const PLAYING = '<sprite-scope src="atlas.xml" autoplay></sprite-scope>';
const bytes = (page) => page.evaluate(() => window.seen.bitmapBytes());
const decodes = (page) => page.evaluate(() => window.seen.decodes);

/** Whether any animation-frame callback runs in the next while. */
async function ticks(page) {
  const frames = () => page.evaluate(() => window.seen.frames);
  const before = await frames();
  await setTimeout(300);
  return (await frames()) > before;
}

test("all that it downloads to play an atlas is within 120 kB gzipped", async (t) => {
  const page = await open(
    t,
    '<sprite-scope src="atlas.xml" controls autoplay></sprite-scope>',
    atlas,
  );
  await fired(page, "load");
  const own = page.requests.filter((url) => url.startsWith("/dist/"));
  const sizes = own.map((url) => gzipSync(readFileSync(new URL(`../..${url}`, import.meta.url))));
  const total = Buffer.concat(sizes).length;
  assert.ok(own.length > 0 && total <= 120_000, `${own.join(" and ")} come to ${total} bytes`);
});

test("a hundred elements fetch and decode their sheet once", async (t) => {
  const other = '<sprite-scope src="./atlas.xml" animation="idle miss" controls></sprite-scope>';
  const page = await open(t, (PLAYING + other).repeat(50), atlas);
  await fired(page, "load", 100);
  assert.deepEqual(page.requests.filter((url) => url.startsWith("/atlas")).sort(), [
    "/atlas.png",
    "/atlas.xml",
  ]);
  assert.equal(await decodes(page), 1);
});

test("an effect is baked once for every element and size, and closed after the last", async (t) => {
  const tinted = (side) =>
    `<sprite-scope src="effects/Animation.json" animation="tint" style="width:${side}px">
    </sprite-scope>`;
  const page = await open(t, tinted(100) + tinted(300), effects);
  await fired(page, "load", 2);
  // The sheet is 128×64, and the tinted piece 64×64.
  await eventually(() => bytes(page), 4 * 64 * (128 + 64));
  await page.evaluate(() => document.querySelector("main").replaceChildren());
  await eventually(() => bytes(page), 0);
});

test("a sheet fetched on a wrong guess is never kept or shown", async (t) => {
  const sprite = '(supertux-sprite (action (name "a") (images "a.png")))';
  const files = { "s.xml": sprite, "s.png": png("KKKK"), "a.png": png("R") };
  const page = await open(t, '<sprite-scope src="s.xml"></sprite-scope>', files);
  await fired(page, "load");
  assert.equal(await letters(canvas(page)), "R");
  await eventually(() => bytes(page), 4);
});

test("no animation frames are run while it is paused, off screen or in a hidden tab", async (t) => {
  const page = await open(t, `${PLAYING}<div style="height:5000px"></div>`, atlas);
  const hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  const pairs = [
    (stop) => element(page).evaluate((it, stop) => (stop ? it.pause() : it.play()), stop),
    (stop) => page.evaluate((y) => scrollTo(0, y), stop ? 3000 : 0),
    (stop) => page.evaluate(hide, stop),
  ];
  await eventually(() => ticks(page), true);
  for (const change of pairs) {
    await change(true);
    await eventually(() => ticks(page), false);
    await change(false);
    await eventually(() => ticks(page), true);
  }
});

test("reduced motion stops autoplay, but not a wish to play", async (t) => {
  const page = await open(t, PLAYING, atlas, { reducedMotion: "reduce" });
  await fired(page, "load");
  assert.equal(await ticks(page), false);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await fired(page, "play");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await fired(page, "pause");
  await element(page).evaluate((it) => it.play());
  await eventually(() => ticks(page), true);
});

test("a lazy element fetches nothing but its poster until it is near", async (t) => {
  const lazy = '<sprite-scope src="atlas.xml" loading="lazy" poster="poster.png"></sprite-scope>';
  const page = await open(t, `<div style="height:5000px"></div>${lazy}`, {
    ...atlas,
    "poster.png": png("K"),
  });
  await element(page).locator("img").waitFor();
  await setTimeout(300);
  assert.deepEqual(
    page.requests.filter((url) => /atlas|wasm/.test(url)),
    [],
  );
  await element(page).scrollIntoViewIfNeeded();
  await fired(page, "load");
  assert.equal(await element(page).locator("img").count(), 0);
});

test("it plays on when moved, frees all when removed, and loads again when put back", async (t) => {
  const page = await open(t, PLAYING, atlas);
  await fired(page, "load");
  await element(page).evaluate((it) => void document.body.append((window.kept = it)));
  assert.ok((await bytes(page)) > 0);
  await eventually(() => ticks(page), true);
  assert.deepEqual(await events(page), ["play", "load"]);
  await page.evaluate(() => window.kept.remove());
  await eventually(() => bytes(page), 0);
  assert.equal(await ticks(page), false);
  await page.evaluate(() => void document.body.append(window.kept));
  await fired(page, "load", 2);

  await page.evaluate(() => {
    window.weak = new WeakRef(window.kept);
    window.kept = window.kept.remove();
  });
  await eventually(
    async () => (await page.requestGC(), page.evaluate(() => !window.weak.deref())),
    true,
  );
});

for (const slow of ["/atlas.xml", "/atlas.png"]) {
  test(`a src set while ${slow} is on its way wins`, async (t) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const intercept = ({ url }) => url === slow && held;
    const page = await open(t, PLAYING, { ...atlas, ...creature }, { intercept });
    await eventually(() => page.requests.includes(slow), true);
    await element(page).evaluate((it) => void (it.src = "creature/left-1.png"));
    await fired(page, "load");
    release(false);
    await setTimeout(300);
    assert.equal(await letters(canvas(page)), "BBB/WWW");
    assert.deepEqual(await events(page), ["play", "load"]);
  });
}

test("without controls it keeps only its animation's part of a large sheet", async (t) => {
  const side = 2048;
  const pixels = new Uint8Array(side * side * 4);
  pixels.set([255, 0, 0, 255, 0, 255, 0, 255], 4 * (side * 100 + 100));
  const frame = (name, x) => `<SubTexture name="${name}0" x="${x}" y="100" width="1" height="1"/>`;
  const files = {
    "big.png": encodePng(pixels, side, side),
    "big.xml": `<TextureAtlas>${frame("red", 100)}${frame("green", 101)}</TextureAtlas>`,
  };
  const page = await open(t, '<sprite-scope src="big.xml" animation="red"></sprite-scope>', files);
  await fired(page, "load");
  await eventually(() => bytes(page), 4);
  await element(page).evaluate((it) => void Object.assign(it, { width: 2, smoothing: false }));
  await eventually(() => letters(canvas(page)), "RR/RR");
  await element(page).evaluate((it) => void (it.animation = "green"));
  await eventually(() => letters(canvas(page)), "GG/GG");
  await eventually(() => bytes(page), 4);
  assert.equal(await decodes(page), 2);
  assert.equal(page.requests.filter((url) => url === "/big.png").length, 1);
});

test("a large sheet is decoded only down to what is wanted, and again for more", async (t) => {
  const [width, height] = [2048, 2100];
  const pixels = new Uint8Array(width * height * 4);
  pixels.set(COLOURS.R, 4 * width * 99);
  pixels.set(COLOURS.G, 4 * width * 2000);
  const frame = (name, y) => `<SubTexture name="${name}0" x="0" y="${y}" width="1" height="1"/>`;
  const files = {
    "big.png": encodePng(pixels, width, height),
    "big.xml": `<TextureAtlas>${frame("red", 99)}${frame("green", 2000)}</TextureAtlas>`,
  };
  const tag = (name) =>
    `<sprite-scope src="big.xml" animation="${name}" width="2" smoothing="false"></sprite-scope>`;
  const add = (html) => document.querySelector("main").insertAdjacentHTML("beforeend", html);
  const shown = (page) => Promise.all([0, 1].map((index) => letters(canvas(page, index))));

  const page = await open(t, tag("red"), files);
  await fired(page, "load");
  assert.equal(await bytes(page), 4 * width * 100);
  await page.evaluate(add, tag("green"));
  await eventually(() => shown(page), ["RR/RR", "GG/GG"]);

  // The second element comes while the top of the sheet is being decoded.
  const busy = await open(t, "", files);
  await busy.evaluate(() => {
    const decode = createImageBitmap;
    const released = new Promise((resolve) => (window.release = resolve));
    window.createImageBitmap = (...args) => (
      (window.isDecoding = true),
      released.then(() => decode(...args))
    );
  });
  await busy.evaluate(add, tag("red"));
  await busy.waitForFunction(() => window.isDecoding);
  await busy.evaluate(add, tag("green"));
  await setTimeout(200);
  await busy.evaluate(() => window.release());
  await eventually(() => shown(busy), ["RR/RR", "GG/GG"]);
});
