// `spritescope convert`: what is written draws as the original did.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { test } from "node:test";
import { corpus, folderOf, needsCorpus, png, samples } from "../support/files.js";
import { atlas, creature, hero, ship } from "../support/sprites.js";
import { artOf, lettersOf, readPng } from "./pictures.js";
import { inspect, run } from "./run.js";

/** Converts, and reads both sprites. The new one has no error, nor any warning unless allowed. */
function converted(at, path, out, ...args) {
  const { status, stdout, stderr } = run(at(), ["convert", path, "-o", out, ...args]);
  assert.equal(status, 0, stderr);
  const [[before], [after]] = [inspect(at(), path), inspect(at(), out)];
  assert.deepEqual(
    after.diagnostics.filter(({ severity }) => severity === "error"),
    [],
  );
  const images = new Map();
  const imageAt = (image) =>
    images.get(image) ?? images.set(image, readPng(resolve(at(), image))).get(image);
  return { before, after, stdout, art: (frame) => artOf(frame, imageAt) };
}

const framesOf = ({ animations }) => animations.flatMap(({ frames }) => frames);
const outline = ({ animations }) =>
  animations.map(({ name, frames }) => [name, frames.map((frame) => [frame.name, frame.box])]);
const rectsOf = (sprite) => [
  ...new Map(
    framesOf(sprite).flatMap(({ quads }) => quads.map(({ rect }) => [`${rect}`, rect])),
  ).values(),
];

/** Every frame has the same pixels in the same place, but for one shift that they all share. */
function assertSameArt({ before, after, art }, { shifts = false } = {}) {
  const [old, made, moves, seen] = [framesOf(before), framesOf(after), new Set(), new Set()];
  assert.equal(made.length, old.length);
  for (const [index, frame] of old.entries()) {
    const key = JSON.stringify([frame, made[index]].map(({ quads, origin }) => [quads, origin]));
    if (seen.size === seen.add(key).size) continue;
    const [was, is] = [art(frame), art(made[index])];
    const same =
      was.width === is.width &&
      Buffer.from(was.pixels.buffer).equals(Buffer.from(is.pixels.buffer));
    assert.ok(same, `${before.path}: ${frame.name}`);
    if (was.width > 0) moves.add(was.at.map((along, axis) => is.at[axis] - along).join());
  }
  assert.ok(
    moves.size <= 1 && (shifts || !moves.size || moves.has("0,0")),
    `${before.path}: ${[...moves].join(" ")}`,
  );
}

function assertApart(rects, gap) {
  for (const [index, [x, y, w, h]] of rects.entries()) {
    const near = ([X, Y, W, H]) =>
      x < X + W + gap && X < x + w + gap && y < Y + H + gap && Y < y + h + gap;
    assert.equal(rects.slice(0, index).find(near), undefined);
  }
}

test("an atlas keeps its names, boxes and pixels", () => {
  const result = converted(folderOf(atlas), "atlas.xml", "out/new.xml");
  assert.deepEqual(outline(result.after), outline(result.before));
  assertSameArt(result);
});

test("frames are trimmed, shared and padded, in their old order, and the saving is told", () => {
  const entry = (name, x) => `<SubTexture name="${name}" x="${x}" y="0" width="30" height="30"/>`;
  const at = folderOf({
    "a.xml": `<TextureAtlas>${entry("z&amp;&quot;1", 0)}${entry("b0", 30)}${entry("z&amp;&quot;0", 60)}</TextureAtlas>`,
    "a.png": png("R......../....R...G/.........", 10),
  });
  const result = converted(at, "a.xml", "out/a.png", "--padding", "5");
  // Naming the image names the atlas beside it.
  result.after = inspect(at(), "out/a.xml")[0];
  assertSameArt(result);
  const rects = rectsOf(result.after);
  assert.deepEqual(
    rects.map((rect) => rect.slice(2)),
    [
      [10, 10],
      [10, 10],
    ],
  );
  assertApart(rects, 5);
  const names = readFileSync(at("out/a.xml"), "utf8").match(/(?<= name=")[^"]+/g);
  assert.deepEqual(names, ["z&amp;&quot;1", "b0", "z&amp;&quot;0"]);
  assert.match(
    result.stdout,
    /Texture memory: 1 kB, down from 10\.8 kB\. That saves 9\.8 kB \(91%\)/,
  );
});

test("the sheet keeps within its size, or nothing is written and a size is offered", () => {
  const at = folderOf({});
  const boombox = join(samples, "sparrow/boombox.xml");
  const { status, stderr } = run(at(), ["convert", boombox, "-o", "b.xml", "--max-size", "256"]);
  assert.deepEqual([status, readdirSync(at())], [1, []]);
  const [, side] = /do not fit on a sheet of 256×256; choose a size of (\d+)/.exec(stderr);
  const result = converted(at, boombox, "b.xml", "--max-size", side);
  const { width, height } = readPng(at("b.png"));
  assert.ok(Math.max(width, height) <= Number(side));
  assertSameArt(result);
  assertApart(rectsOf(result.after), 2);
});

test("a thousand small frames are packed apart", () => {
  const entries = Array.from(
    { length: 1000 },
    (_, at) =>
      `<SubTexture name="f${at}" x="0" y="0" width="${1 + (at % 40)}" height="${1 + Math.floor(at / 40)}"/>`,
  );
  const at = folderOf({
    "a.xml": `<TextureAtlas>${entries.join("")}</TextureAtlas>`,
    "a.png": png("RG/BY", 20),
  });
  const result = converted(at, "a.xml", "b.xml", "--max-size", "640");
  assertSameArt(result);
  assertApart(rectsOf(result.after), 2);
});

test("another format's animations become prefixes that line up, and the losses are told", () => {
  const result = converted(folderOf(creature), "creature/creature.sprite", "c.xml");
  assert.deepEqual(
    result.after.animations.map(({ name }) => name),
    ["left", "right", "dead", "pop"],
  );
  assertSameArt(result, { shifts: true });
  assert.match(result.stdout, /10 to 50 fps[^]*position is at 1, 0[^]*no hitboxes/);
});

test("layers, a facing and text are drawn into the sheet", () => {
  const at = folderOf({ ...hero, ...ship });
  const worn = ["--facing", "6", "--layer", "hero/hero_sword.xml", "--animation", "Standing1"];
  assert.match(converted(at, "hero/hero.xml", "h.xml", ...worn).stdout, /Only facing 6[^]*layers/);
  assert.equal(lettersOf(at("h.png")), "WWRR/GBBB");
  const { after, stdout } = converted(at, "ship-spr.txt", "s.xml");
  assert.equal(rectsOf(after).length, 2);
  assert.match(stdout, /text is drawn as pictures/);
});

test("a SuperTux sprite keeps its timing and hitboxes, and mirrors take no images", () => {
  const at = folderOf(creature);
  const result = converted(at, "creature/creature.sprite", "out/c.sprite");
  const facts = ({ animations }) =>
    animations.map((animation) => ({ ...animation, frames: animation.frames.length }));
  assert.deepEqual(facts(result.after), facts(result.before));
  assertSameArt(result);
  assert.deepEqual(readdirSync(at("out")).sort(), [
    "c-dead-0.png",
    "c-dead-1.png",
    "c-left-0.png",
    "c-left-1.png",
    "c.sprite",
  ]);
});

test("an atlas becomes SuperTux actions that line up, whatever they are called", () => {
  const xml = atlas["atlas.xml"].replace("idle miss", "a &quot;b\\) ;");
  const result = converted(folderOf({ ...atlas, "atlas.xml": xml }), "atlas.xml", "out/a.sprite");
  assert.deepEqual(
    result.after.animations.map(({ name, fps }) => [name, fps]),
    [
      ["idle", 24],
      ['a "b\\) ;', 24],
      ["wink", 24],
    ],
  );
  assertSameArt(result, { shifts: true });
});

test("neither file is written if one of them would replace an input", () => {
  const at = folderOf(atlas);
  const entries = () => readdirSync(at()).sort();
  for (const out of ["atlas.xml", "."]) {
    const { status, stderr } = run(at(), ["convert", "atlas.xml", "-o", out]);
    assert.match(stderr, /is one of the files being read/);
    assert.deepEqual([status, entries()], [1, ["atlas.png", "atlas.xml"]]);
  }
  assert.deepEqual(readFileSync(at("atlas.png")), atlas["atlas.png"]);
});

test("every corpus atlas, repacked, draws every frame as before", needsCorpus, (t) => {
  const folder = join(corpus, "sparrow");
  const paths = readdirSync(folder, { recursive: true })
    .map((path) => join(folder, path))
    .filter((path) => path.endsWith(".xml") && existsSync(path.replace(/xml$/, "png")));
  let [atlases, frames] = [0, 0];
  for (const { path, format, animations } of inspect(folder, ...paths)) {
    const all = framesOf({ animations });
    // A rectangle with fractions is resampled, so its pixels are not the source's.
    const isWhole = all.every(({ quads }) =>
      quads.every(({ rect }) => rect.every(Number.isInteger)),
    );
    if (format !== "sparrow" || all.length === 0 || !isWhole) continue;
    const result = converted(folderOf({}), path, basename(path));
    assert.deepEqual(outline(result.after), outline(result.before), path);
    assertSameArt(result);
    [atlases, frames] = [atlases + 1, frames + all.length];
  }
  assert.ok(atlases > 20);
  t.diagnostic(`${frames} frames of ${atlases} atlases`);
});

test("frames of their own lengths keep them in SuperTux, and Sparrow says that it cannot", () => {
  const frame = (x, duration) => ({ filename: `f ${x}`, frame: { x, y: 0, w: 1, h: 1 }, duration });
  const meta = { image: "a.png", frameTags: [{ name: "blink", from: 0, to: 1 }] };
  const at = folderOf({
    "a.json": JSON.stringify({ frames: [frame(0, 150), frame(1, 100)], meta }),
    "a.png": png("RG"),
  });
  const [{ fps, frames }] = converted(at, "a.json", "out/a.sprite").after.animations;
  assert.deepEqual([fps, frames.map(({ name }) => name.at(-5)).join("")], [20, "00011"]);
  assert.match(converted(at, "a.json", "out/b.xml").stdout, /own duration[^]*frames of "blink"/);
});
