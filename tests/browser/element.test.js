// What the element shows, and how a script or a reader drives it.

import axe from "axe-core";
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { root } from "../../tools/build/run.js";
import { canvas, element, events, fired, useElement } from "../support/element.js";
import { png, zip } from "../support/files.js";
import { isRight, oddImages } from "../support/odd-images.js";
import { drawn, eventually, letters, PHONE } from "../support/page.js";
import { atlas, ATLAS_XML, creature, hero, ship } from "../support/sprites.js";

const open = useElement();
const shows = (page, art, index) => eventually(() => letters(canvas(page, index)), art);
const set = (page, values) =>
  element(page).evaluate((it, all) => void Object.assign(it, all), values);
const get = (page, name) => element(page).evaluate((it, key) => it[key], name);
const size = async (page, index) => {
  const { width, height } = await element(page, index).boundingBox();
  return [width, height];
};

test("the first frame is on the canvas when load fires, from the small build alone", async (t) => {
  const onload =
    "window.first = [...this.shadowRoot.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1).data]";
  const page = await open(
    t,
    `<sprite-scope src="atlas.xml" onload="${onload}"></sprite-scope>`,
    atlas,
  );
  await fired(page, "load");
  assert.deepEqual(await page.evaluate(() => window.first), [255, 0, 0, 255]);
  assert.equal(await letters(canvas(page)), "RGB/YCM");
  assert.deepEqual(await get(page, "animations"), ["idle", "idle miss", "wink"]);
  assert.deepEqual(await events(page), ["load"]);
  const fetched = ["/", "/atlas.png", "/atlas.xml", "/dist/element.js", "/dist/element.wasm"];
  assert.deepEqual(page.requests.toSorted(), fetched);
});

test("a SuperTux sprite fetches images as they are wanted, and never the small build", async (t) => {
  const sprite =
    '(supertux-sprite (action (name "a") (images "a.png")) (action (name "b") (images "../b.png")))';
  const files = { "in/s.sprite": sprite, "in/a.png": png("RG"), "b.png": png("B/Y") };
  const page = await open(
    t,
    '<sprite-scope src="in/s.sprite" animation="a"></sprite-scope>',
    files,
  );
  await shows(page, "RG");
  assert.ok(!page.requests.includes("/b.png") && !page.requests.includes("/dist/element.wasm"));
  await set(page, { animation: "b" });
  await shows(page, "B/Y");
  assert.deepEqual(await events(page), ["load", "animationchange"]);
});

test("WeiNGINE layers and facings, found although the name ends in .xml", async (t) => {
  const page = await open(t, '<sprite-scope src="hero/hero.xml"></sprite-scope>', hero);
  await shows(page, "RRRR/BBBB");
  await set(page, { layers: "hero/hero_sword.xml hero/hero_shield.xml", facing: 6 });
  await shows(page, "WYYR/GBBB");
  await set(page, { layers: "", facing: 4 });
  await shows(page, "RRRR/BBBG");
  assert.ok(!(await events(page)).includes("error"));
});

test("a zip plays its first sprite, or the one that its fragment names", async (t) => {
  const body = `<sprite-scope src="mod.zip"></sprite-scope>
    <sprite-scope src="mod.zip#creature/creature.sprite" animation="right"></sprite-scope>
    <sprite-scope src="download?id=1#hero.xml" layers="#hero_sword.xml"></sprite-scope>`;
  const mod = await zip({ "a readme.txt": "Hello", ...atlas, ...creature, ...hero });
  const page = await open(t, body, { "mod.zip": mod, download: mod });
  await shows(page, "RGB/YCM");
  await shows(page, "BGR/MCY", 1);
  await shows(page, "WWRR/BBBB", 2);
  assert.equal(page.requests.filter((it) => it === "/mod.zip").length, 1);
});

test("a character stands on either side, and a grid cuts an image", async (t) => {
  const animations = [{ anim: "idle", name: "idle0000", fps: 24, offsets: [0, 0], indices: [] }];
  const files = {
    "mod/characters/it.json": JSON.stringify({ image: "atlas", animations, scale: 1 }),
    "mod/images/atlas.xml": atlas["atlas.xml"],
    "mod/images/atlas.png": atlas["atlas.png"],
    "strip.png": png("RGBY"),
  };
  const body = `<sprite-scope src="mod/characters/it.json"></sprite-scope>
    <sprite-scope src="mod/characters/it.json" side="player"></sprite-scope>
    <sprite-scope src="strip.png" grid="2x1" frame="1"></sprite-scope>`;
  const page = await open(t, body, files);
  await shows(page, "RGB/YCM");
  await shows(page, "BGR/MCY", 1);
  await shows(page, "BY", 2);
  assert.equal(await page.evaluate(() => window.seen.decodes), 2);
});

for (const side of [5, 200]) {
  test(`the colour profile of a sheet of ${side} px is ignored, as in a game`, async (t) => {
    const sheet = new PNG({ width: side, height: side });
    sheet.data.fill(Buffer.from([100, 100, 100, 255]));
    sheet.gamma = 1;
    // Left uncompressed, so that the larger is decoded in the way of large files.
    const files = { ...atlas, "atlas.png": PNG.sync.write(sheet, { deflateLevel: 0 }) };
    assert.ok(files["atlas.png"].includes("gAMA"));
    assert.ok(files["atlas.png"].length > side * side * 4);
    const page = await open(t, '<sprite-scope src="atlas.xml"></sprite-scope>', files);
    await fired(page, "load");
    assert.deepEqual([...(await drawn(canvas(page))).pixels.subarray(0, 4)], [100, 100, 100, 255]);
  });
}

test("a sheet is not turned by its EXIF", async (t) => {
  const xml =
    '<TextureAtlas><SubTexture name="a" x="0" y="0" width="16" height="8"/></TextureAtlas>';
  const files = { "a.xml": xml, "a.png": oddImages["upside-down.png"] };
  const page = await open(t, '<sprite-scope src="a.xml"></sprite-scope>', files);
  await fired(page, "load");
  assert.ok(isRight("a.png", await drawn(canvas(page))));
});

test("inline text, with an image given or named in it", async (t) => {
  const quoted = (text) => `source='${text}'`;
  const body = `<sprite-scope ${quoted(ATLAS_XML)}></sprite-scope>
    <sprite-scope ${quoted(ATLAS_XML)} image="other sheet.png?v=2"></sprite-scope>
    <sprite-scope ${quoted(ship["ship-spr.txt"])} frame="1"></sprite-scope>`;
  const files = { ...atlas, "other sheet.png": png("WWWWW/WKKKW/WRRRW/WWWWW") };
  const page = await open(t, body, files);
  await fired(page, "load", 3);
  await shows(page, "RGB/YCM");
  await shows(page, "KKK/RRR", 1);
  const { pixels } = await drawn(canvas(page, 2));
  assert.ok(pixels.some((value, at) => at % 4 === 1 && value > 100 && pixels[at - 1] === 0));
  assert.deepEqual(
    page.requests.filter((it) => it.includes("source")),
    [],
  );
});

test("flip, prefix and indices, and calls made before it has loaded", async (t) => {
  const page = await open(t, "", atlas);
  await page.evaluate(() => {
    const it = document.createElement("sprite-scope");
    Object.assign(it, { src: "atlas.xml", framePrefix: "idle", frameIndices: "2, 0" });
    it.step();
    document.body.append(it);
  });
  await shows(page, "RGB/YCM");
  assert.deepEqual([await get(page, "frame"), await get(page, "frameCount")], [1, 2]);
  await set(page, { flip: true });
  await shows(page, "BGR/MCY");
  assert.equal(await element(page).getAttribute("frame-prefix"), "idle");
});

test("play, pause, seek and ended follow <video>", async (t) => {
  const body = '<sprite-scope src="creature/creature.sprite" animation="right"></sprite-scope>';
  const page = await open(t, body, creature);
  await fired(page, "load");
  assert.equal(await get(page, "duration"), 0.2);
  await set(page, { currentTime: 0.15 });
  await shows(page, "BBB/WWW");
  assert.deepEqual([await get(page, "frame"), await get(page, "paused")], [1, true]);
  await element(page).evaluate((it) => ((it.loop = false), it.play()));
  await fired(page, "ended");
  assert.deepEqual([await get(page, "ended"), await get(page, "paused")], [true, true]);
  await element(page).evaluate((it) => it.play());
  await fired(page, "ended", 2);
  const pass = ["play", "pause", "ended"];
  assert.deepEqual(await events(page), ["load", ...pass, ...pass]);
  await set(page, { animation: "left", loop: true });
  await fired(page, "play", 3);
});

test("frames keep to the clock, although it naps between them", async (t) => {
  const body = '<sprite-scope src="atlas.xml" fps="5" loop="false"></sprite-scope>';
  const page = await open(t, body, atlas);
  await fired(page, "load");
  const { frames, elapsed } = await element(page).evaluate(async (it) => {
    const [frames, start] = [new Set(), document.timeline.currentTime];
    it.addEventListener("timeupdate", () => frames.add(it.frame));
    await Promise.all([it.play(), new Promise((done) => it.addEventListener("ended", done))]);
    return { frames: [...frames], elapsed: performance.now() - start };
  });
  assert.equal(frames.at(-1), 2);
  assert.ok(elapsed >= 600, `three frames at 5 fps were over in ${elapsed} ms`);
});

test("it has an image's natural size and ratio, which attributes and CSS override", async (t) => {
  const sizes = ["", 'width="30"', 'height="30"', 'style="width:60px"', 'style="height:8px"'];
  const tags = sizes.map((it) => `<sprite-scope src="creature/left-0.png" ${it}></sprite-scope>`);
  const page = await open(t, `${tags.join("")}<sprite-scope></sprite-scope>`, creature);
  await fired(page, "load", 5);
  const expected = [
    [3, 2],
    [30, 20],
    [45, 30],
    [60, 40],
    [12, 8],
    [300, 150],
  ];
  assert.deepEqual(await Promise.all(expected.map((_, index) => size(page, index))), expected);
});

test("the art fills it whatever `display` the page gives it", async (t) => {
  const tag = (display) =>
    `<sprite-scope src="atlas.xml" controls style="display:${display};width:300px;height:140px;padding:5px"></sprite-scope>`;
  const page = await open(t, ["block", "inline-block", "grid"].map(tag).join(""), atlas);
  await fired(page, "load", 3);
  for (const index of [0, 1, 2]) {
    const { width, height } = await canvas(page, index).boundingBox();
    assert.deepEqual([width, height], [300, 100]);
  }
});

test("in a narrow, centred column it keeps its ratio, and the art its place", async (t) => {
  const body = '<p style="width:100px;text-align:center"><sprite-scope src="a.png"></sprite-scope>';
  const page = await open(t, body, { "a.png": png("RG", 200) });
  await fired(page, "load");
  assert.deepEqual(await size(page), [100, 50]);
  assert.deepEqual(await canvas(page).boundingBox(), await element(page).boundingBox());
});

test("it stays crisp when resized on a dense screen", async (t) => {
  const body = '<sprite-scope src="creature/left-0.png" smoothing="false"></sprite-scope>';
  const page = await open(t, body, creature, { deviceScaleFactor: 2 });
  await shows(page, "RRGGBB/RRGGBB/YYCCMM/YYCCMM");
  await set(page, { width: 6 });
  const rows = (row) => Array(4).fill([...row].map((it) => it.repeat(4)).join(""));
  await shows(page, [...rows("RGB"), ...rows("YCM")].join("/"));
});

test("controls work by keyboard, and pass axe", async (t) => {
  const body =
    '<h1>Sprite</h1><sprite-scope src="atlas.xml" controls alt="Squares"></sprite-scope>';
  const page = await open(t, body, atlas);
  await fired(page, "load");
  await page.getByRole("img", { name: "Squares" }).waitFor();
  const before = await size(page);
  for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
  await page.getByRole("button", { name: "Pause" }).waitFor();
  for (const key of ["Space", "Tab", "Home", "End", "ArrowLeft"]) await page.keyboard.press(key);
  assert.deepEqual([await get(page, "frame"), await get(page, "paused")], [1, true]);
  for (const key of ["Tab", "ArrowDown"]) await page.keyboard.press(key);
  await eventually(() => get(page, "currentAnimation"), "idle miss");
  assert.deepEqual(await size(page), before);
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate(() => window.axe.run())).violations, []);
});

test("controls work by touch", async (t) => {
  const page = await open(
    t,
    '<sprite-scope src="atlas.xml" controls></sprite-scope>',
    atlas,
    PHONE,
  );
  await fired(page, "load");
  await page.getByRole("button", { name: "Play" }).tap();
  await fired(page, "play");
  await page.getByRole("button", { name: "Pause" }).tap();
  const { width, height } = await page.getByRole("slider").boundingBox();
  await page.getByRole("slider").tap({ position: { x: width - 4, y: height / 2 } });
  await eventually(() => get(page, "frame"), 2);
});

test("parts and variables style it", async (t) => {
  const css = "sprite-scope{--sprite-scope-background:rgb(1,2,3)} ::part(play){color:rgb(4,5,6)}";
  const page = await open(t, `<style>${css}</style><sprite-scope controls></sprite-scope>`);
  const style = (part, key) =>
    page.locator(`[part=${part}]`).evaluate((it, name) => getComputedStyle(it)[name], key);
  assert.equal(await style("stage", "backgroundColor"), "rgb(1, 2, 3)");
  assert.equal(await style("play", "color"), "rgb(4, 5, 6)");
  await set(page, { background: "red" });
  assert.equal(await style("stage", "backgroundColor"), "rgb(255, 0, 0)");
});

test("the guide's example page plays all that it should", async (t) => {
  const mounts = { "/site/": join(root, "www/dist") };
  const page = await open(t, "", {}, { mounts, viewport: { width: 1000, height: 2000 } });
  await page.goto(`${page.origin}/site/example.html`);
  await fired(page, "load", 4);
  assert.equal((await fired(page, "error")).code, "animation");
  await page.getByRole("button", { name: "Turn" }).click();
  assert.equal(await element(page, 2).getAttribute("facing"), "6");
});
