// `spritescope pack` and `frames`, and their counterparts in the API.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { editFrames, load, pack } from "../../dist/node.js";
import { COLOURS, contents, folderOf, png, zip } from "../support/files.js";
import { findings, inspect, run } from "./run.js";

const DRAWINGS = {
  "art/walk/1.png": png("RR/R."),
  "art/walk/2.png": png("GG/.G"),
  "art/jump (1).png": png("BB/BB"),
  "art/notes.txt": "not a frame",
};
const SPLIT = ["--max-size", "4", "--padding", "1"];

const outline = (at, path) =>
  inspect(at(), path)[0].animations.flatMap(({ frames }) => frames.map(({ name }) => name));

function packs(at, ...args) {
  const { status, stdout, stderr } = run(at(), ["pack", ...args]);
  assert.equal(status, 0, stderr);
  return stdout;
}

test("folders, zips and files are packed into one atlas that passes the check", async () => {
  const at = folderOf({
    ...DRAWINGS,
    "more.zip": await zip({ "run_1.png": png("Y") }),
    "x.png": png("C"),
  });
  const said = packs(at, "art", "more.zip", "x.png", "-o", "out/hero.xml");
  assert.match(said, /walk: 2 frames, prefix "walk"/);
  assert.deepEqual(outline(at, "out/hero.xml"), [
    "jump0000",
    "walk0000",
    "walk0001",
    "run0000",
    "x0000",
  ]);
  assert.deepEqual(findings(at(), "out").diagnostics, []);
});

test("a second run does not pack its own output, and removes a sheet that it no longer needs", () => {
  const at = folderOf({ ...DRAWINGS, "art/walk/2.png": png("GG/..") });
  packs(at, "art", "-o", "art/hero.xml", ...SPLIT);
  const first = contents(at());
  assert.deepEqual(outline(at, "art/hero-2.xml"), ["walk0000", "walk0001"]);
  packs(at, "art", "-o", "art/hero.xml", ...SPLIT);
  assert.deepEqual(contents(at()), first);
  packs(at, "art/*.png", "art/walk", "-o", "art/hero.xml");
  assert.deepEqual(
    readdirSync(at("art")).filter((it) => it.startsWith("hero")),
    ["hero.png", "hero.xml"],
  );
  assert.match(packs(at, "art", "-o", "other.xml"), /hero\.png is left out/);
  assert.deepEqual(outline(at, "other.xml"), ["jump0000", "walk0000", "walk0001"]);
});

test("files in the way are kept as .bak, and one that is being read is refused", () => {
  const [mine, files] = [png("MM"), { ...DRAWINGS, "art/walk/2.png": png("GG/..") }];
  const at = folderOf({ ...files, "hero.png": mine, "hero-2.xml": "mine" });
  assert.match(packs(at, "art", "-o", "hero.xml", ...SPLIT), /hero\.png was already there/);
  assert.deepEqual(readFileSync(at("hero.png.bak")), mine);
  assert.equal(readFileSync(at("hero-2.xml.bak"), "utf8"), "mine");

  const before = contents(at());
  const { status, stderr } = run(at(), ["pack", "art", "-o", "art/jump (1).xml"]);
  assert.match(stderr, /jump \(1\)\.png cannot be written: it is one of the files being read/);
  assert.deepEqual([status, contents(at())], [1, before]);
});

test("bad input is named, and nothing is written", () => {
  const at = folderOf({ ...DRAWINGS, "art/walk/3.png": png("R") });
  const before = contents(at());
  for (const [args, status, message] of [
    [["art"], 1, /walk\/3\.png is 1×1, but .*walk\/1\.png is 2×2/],
    [["art/notes.txt"], 1, /notes\.txt is not a PNG/],
    [["art/jump (1).png", "gone"], 1, /gone: there is no such file/],
    [["art", "--anchor", "bottom", "--max-size", "1"], 1, /choose --max-size 2/],
    [["art", "--scale", "0"], 2, /the scale is 0/],
    [["art", "--grid", "wide"], 2, /the grid is "wide"/],
  ]) {
    const result = run(at(), ["pack", ...args, "-o", "out/a.xml"]);
    assert.match(result.stderr, message);
    assert.equal(result.status, status);
  }
  assert.deepEqual(contents(at()), before);
});

test("frames changes an atlas in place, or not at all", () => {
  const at = folderOf({ ...DRAWINGS, "new.png": png("YY/YY"), "wide.png": png("YYY") });
  packs(at, "art", "-o", "a.xml");
  const frames = (...args) => run(at(), ["frames", "a.xml", ...args]);
  const rects = () => inspect(at(), "a.xml")[0].animations[1].frames.map((it) => it.quads[0].rect);
  const [first, second] = rects();
  assert.equal(frames("add", "new.png", "--animation", "walk", "--at", "1").status, 0);
  const added = rects()[1];
  assert.equal(frames("move", "walk0000", "2").status, 0);
  assert.deepEqual(rects(), [added, second, first]);
  assert.equal(frames("replace", "walk0001", "new.png").status, 0);
  assert.equal(frames("remove", "walk0000").status, 0);
  assert.deepEqual(rects(), [added, first]);

  const before = contents(at());
  assert.match(frames("replace", "jump0000", "wide.png").stderr, /a\.xml: wide\.png is 3×1/);
  assert.deepEqual([frames("remove", "nothing").status, frames("shuffle").status], [1, 2]);
  assert.deepEqual(contents(at()), before);
});

test("replacing a frame keeps the old art for another atlas on the same sheet", () => {
  const xml = (name) =>
    `<TextureAtlas imagePath="a.png"><SubTexture name="${name}0000" x="0" y="0" width="1" height="1"/></TextureAtlas>`;
  const files = { "a.xml": xml("a"), "b.xml": xml("b"), "a.png": png("R"), "new.png": png("G") };
  const at = folderOf(files);
  const { stdout } = run(at(), ["frames", "a.xml", "replace", "a0000", "new.png"]);
  assert.match(stdout, /The old art stays on the sheet, as b\.xml uses it too/);
  const shown = (atlas) => {
    run(at(), ["export", atlas, "-o", `${atlas}.apng`]);
    return [...PNG.sync.read(readFileSync(at(`${atlas}.apng`))).data];
  };
  assert.deepEqual(["a.xml", "b.xml"].map(shown), [COLOURS.G, COLOURS.R]);
});

test("pack tells of a missing number, and of images that it cannot read", () => {
  const frames = (name, numbers) => numbers.map((it) => [`art/${name}${it}.png`, png("R")]);
  const drawings = [...frames("walk", [1, 2, 4]), ...frames("jump", [1, 3, 5])];
  const at = folderOf({ ...Object.fromEntries(drawings), "art/walk3.TGA": "", "tif/a1.tif": "" });
  assert.deepEqual(packs(at, "art", "-o", "a.xml").match(/(?<=^Note: ).*/gm), [
    "art/walk3.TGA is left out, as only PNG, JPEG, GIF, WebP and BMP can be read.",
    "The frames that start with art/walk1.png jump from number 2 to 4. They are packed without a gap.",
  ]);
  assert.match(
    run(at(), ["pack", "tif", "-o", "b.xml"]).stderr,
    /a1\.tif is left out, as only PNG/,
  );
});

test("the API packs a folder or given files, and edits the result", async () => {
  const at = folderOf(DRAWINGS);
  const [fromDisk, given] = [
    await pack(at("art"), { name: "hero" }),
    await pack(DRAWINGS, { name: "hero" }),
  ];
  assert.equal(await fromDisk.files[1].text(), await given.files[1].text());
  assert.deepEqual(given.animations[1], {
    name: "walk",
    prefix: "walk",
    frames: 2,
    fps: null,
    atlas: "hero.xml",
  });

  const atlas = await load(given.files);
  const { files } = await editFrames(atlas, { action: "add", images: { "hero.png": png("CM") } });
  for (const file of files) writeFileSync(at(file.name), Buffer.from(await file.arrayBuffer()));
  assert.equal(outline(at, "hero.xml").at(-1), "hero0000");
  const twins = ["R", "G"].map((art) => new File([png(art)], "1.png"));
  await assert.rejects(pack(twins), /two files are called 1\.png/);
  await assert.rejects(pack(DRAWINGS, { maxSize: 0 }), RangeError);
  await assert.rejects(pack(DRAWINGS, { signal: AbortSignal.abort() }), { name: "AbortError" });
  atlas.free();
});
