// What `export` and `convert` do to the files that are already there.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { test } from "node:test";
import { contents, folderOf, png } from "../support/files.js";
import { lettersOf } from "./pictures.js";
import { findings, inspect, run } from "./run.js";

const sprite = (...images) =>
  `(supertux-sprite (action (name "a") (images "${images.join('" "')}")))`;
const sparrow = (image, frame = "idle0000") =>
  `<TextureAtlas imagePath="${image}"><SubTexture name="${frame}" x="0" y="0" width="1" height="1"/></TextureAtlas>`;
const RED = { "a.sprite": sprite("a.png"), "a.png": png("R") };
const BLUE = { "b.sprite": sprite("b.png"), "b.png": png("B") };

const command = (at, line) => run(at(), line.split(" "));
const names = (at, folder = "") => fs.readdirSync(at(folder)).sort();

function succeeds(at, line) {
  const { status, stdout, stderr } = command(at, line);
  assert.equal(status, 0, stderr);
  return stdout;
}

/** The command fails with this message, and changes nothing. */
function isRefused(at, line, message) {
  const before = contents(at());
  const { status, stdout, stderr } = command(at, line);
  assert.match(stderr, message);
  assert.deepEqual([status, stdout, contents(at())], [1, "", before]);
}

test("if either file of a conversion is read-only, neither is replaced", () => {
  for (const locked of ["o/a.xml", "o/a.png"]) {
    const at = folderOf({ ...RED, "o/a.xml": "OLD", "o/a.png": "OLD" });
    fs.chmodSync(at(locked), 0o444);
    isRefused(at, "convert a.sprite -o o/a.xml", /a\.(xml|png) cannot be written: it is read-only/);
    fs.chmodSync(at(locked), 0o644);
    succeeds(at, "convert a.sprite -o o/a.xml");
    assert.deepEqual([names(at, "o"), lettersOf(at("o/a.png"))], [["a.png", "a.xml"], "R"]);
  }
});

test("numbered frames are written together, and other animations go on", () => {
  const at = folderOf({
    "s.sprite": `(supertux-sprite (action (name "a") (images "r.png" "g.png")) (action (name "b") (images "g.png")))`,
    ...{ "r.png": png("R"), "g.png": png("G"), "o/s-a-0001.png/kept": "" },
  });
  const { status, stderr } = command(at, "export s.sprite --format frames -o o");
  assert.match(stderr, /s-a-0001\.png cannot be written: it is a folder/);
  assert.deepEqual([status, names(at, "o")], [1, ["s-a-0001.png", "s-b-0000.png"]]);
});

test("a result whose later image does not decode leaves nothing, not even its folder", () => {
  const at = folderOf({
    ...RED,
    "a.sprite": sprite("a.png", "cut.png"),
    "cut.png": png("G").subarray(0, 45),
  });
  isRefused(at, "export a.sprite --format frames -o new/folder", /cut\.png cannot be read/);
  assert.equal(fs.existsSync(at("new")), false);
});

test("a file that was not named is kept as a numbered backup, once", () => {
  const at = folderOf({ ...RED, ...BLUE, "b.png.bak": "older" });
  assert.match(
    succeeds(at, "convert a.sprite -o b.xml"),
    /b\.png was already there, and is now b\.png\.bak2/,
  );
  fs.writeFileSync(at("a.png"), png("G"));
  succeeds(at, "convert a.sprite -o b.xml");
  assert.deepEqual(
    names(at).filter((name) => name.startsWith("b.")),
    ["b.png", "b.png.bak", "b.png.bak2", "b.sprite", "b.xml"],
  );
  assert.deepEqual(
    [
      lettersOf(at("b.png")),
      fs.readFileSync(at("b.png.bak"), "utf8"),
      fs.readFileSync(at("b.png.bak2")),
    ],
    ["G", "older", BLUE["b.png"]],
  );
});

test("the user's own art is kept as a backup, whatever would take its name", () => {
  for (const [line, file] of [
    ["convert a.sprite -o b.png", "b.xml"],
    ["convert a.sprite -o b.sprite", "b-a-0.png"],
    ["convert a.sprite -o o", "o/a.png"],
    ["export a.sprite --format frames -o b.png", "b-0000.png"],
    ["export a.sprite -o o", "o/a.gif"],
  ]) {
    const at = folderOf({ ...RED, [file]: "mine" });
    assert.match(succeeds(at, line), /is now .*\.bak\n/, line);
    assert.equal(fs.readFileSync(at(`${file}.bak`), "utf8"), "mine");
  }
});

test("another sprite's image is refused as an output", () => {
  const shared = {
    "b.xml": sparrow("b.png"),
    "sub/c.png": png("C"),
    "c.sprite": sprite("sub/c.png"),
  };
  const at = folderOf({ ...RED, ...BLUE, ...shared });
  isRefused(at, "export a.sprite -o b.png", /b\.png cannot be written: it is an image of b\./);
  isRefused(at, "export a.sprite -o sub/c.png", /it is an image of c\.sprite/);
  isRefused(at, "convert a.sprite -o b.xml", /it is an image of b\.sprite/);
  succeeds(at, "convert a.sprite -o o --scale 2");
  isRefused(at, "export a.sprite --format png -o o", /it is an image of o.a\.xml/);
});

test("a page of an atlas is an input, although only the first is shown", () => {
  const page = (image, frame) =>
    `\n${image}\nsize: 1,1\n${frame}\n  rotate: false\n  xy: 0, 0\n  size: 1, 1\n  orig: 1, 1\n  offset: 0, 0\n  index: 0\n`;
  const at = folderOf({
    "p.atlas": page("p.png", "idle") + page("p2.png", "walk") + page("p3.png", "run"),
    ...{ "p.png": png("R"), "p2.png": png("G"), "p3.png": png("B") },
  });
  isRefused(at, "export p.atlas -o p2.png", /one of the files being read/);
  isRefused(at, "convert p.atlas -o p3.xml", /one of the files being read/);
});

test("a second run into a folder inside the input brings the same files up to date", () => {
  for (const [line, folder, files, image] of [
    ["convert m -o m/packed", "m/packed", ["hero.png", "hero.xml"], "hero.png"],
    ["convert m -o m/packed/h.xml", "m/packed", ["h.png", "h.xml"], "h.png"],
    [
      "convert m --format supertux -o m",
      "m",
      ["hero-idle-0.png", "hero.png", "hero.sprite", "hero.xml"],
      "hero-idle-0.png",
    ],
    ["export m --format png -o m/out", "m/out", ["hero.png"], "hero.png"],
  ]) {
    const at = folderOf({ "m/hero.xml": sparrow("hero.png"), "m/hero.png": png("R") });
    succeeds(at, line);
    fs.writeFileSync(at("m/hero.png"), png("G"));
    succeeds(at, line);
    assert.deepEqual([names(at, folder), lettersOf(at(`${folder}/${image}`))], [files, "G"], line);
  }
});

test("a second run replaces its own animations without a backup", () => {
  for (const format of ["gif", "apng", "webp"]) {
    const at = folderOf(RED);
    succeeds(at, `export a.sprite --format ${format} --once -o o`);
    const before = fs.readFileSync(at(`o/a.${format}`));
    succeeds(at, `export a.sprite --format ${format} -o o --scale 2`);
    assert.deepEqual(names(at, "o"), [`a.${format}`]);
    assert.notDeepEqual(fs.readFileSync(at(`o/a.${format}`)), before);
  }
});

test("the user's own sprite in the output folder stays an input", () => {
  const own = { "m/sub/hero.xml": sparrow("hero.png"), "m/sub/hero.png": png("B") };
  const at = folderOf({ "m/hero.xml": sparrow("hero.png"), "m/hero.png": png("R"), ...own });
  const { status, stderr } = command(at, "convert m -o m/sub");
  assert.match(stderr, /hero\.png cannot be written: it is one of the files being read/);
  assert.deepEqual([status, fs.readFileSync(at("m/sub/hero.png"))], [1, own["m/sub/hero.png"]]);
});

test("a second run removes its own frames that are gone, and no others", () => {
  const art = { "r.png": png("R"), "g.png": png("G"), "b.png": png("B"), "y.png": png("Y") };
  for (const [line, frame, rest] of [
    ["export s.sprite --format frames -o o", (index) => `s-000${index}.png`, []],
    ["convert s.sprite -o o/s.sprite", (index) => `s-a-${index}.png`, ["s.sprite"]],
  ]) {
    const at = folderOf({ ...art, "s.sprite": sprite(...Object.keys(art)) });
    succeeds(at, line);
    // One frame is repainted by the user, and another is used by a sprite of theirs.
    fs.writeFileSync(at(`o/${frame(2)}`), png("W"));
    fs.writeFileSync(at("o/user.sprite"), sprite(frame(3)));
    fs.writeFileSync(at("s.sprite"), sprite("r.png"));
    assert.match(succeeds(at, line), /1\.png was removed/);
    assert.deepEqual(names(at, "o"), [frame(0), frame(2), frame(3), ...rest, "user.sprite"]);
  }
});

test("a range of frames joins those of an earlier run", () => {
  const at = folderOf({ ...RED, "a.sprite": sprite("a.png", "a.png") });
  for (const frame of [0, 1])
    succeeds(at, `export a.sprite --format frames --frames ${frame} -o o`);
  assert.deepEqual(names(at, "o"), ["a-0000.png", "a-0001.png"]);
});

test("an atlas keeps its name, by which its character finds it", () => {
  const animations = [
    { anim: "idle", name: "stand", fps: 24, loop: false, indices: [], offsets: [0, 0] },
  ];
  const characters = {
    "m/characters/a.json": JSON.stringify({ animations, image: "characters/a", scale: 2 }),
    "m/data/characters/a.xml": '<character sprite="a"><anim name="idle" anim="stand"/></character>',
  };
  for (const [path, text] of Object.entries(characters)) {
    const atlas = {
      "m/images/characters/a.xml": sparrow("a.png", "stand0000"),
      "m/images/characters/a.png": png("R"),
    };
    const at = folderOf({ [path]: text, ...atlas });
    succeeds(at, "convert m -o o");
    const firstFrames = inspect(at(), "o").map((it) => [it.path, it.animations[0].frames[0].name]);
    assert.deepEqual(firstFrames, [
      ["o/a.xml", "stand0000"],
      ["o/a_2.xml", "idle0000"],
    ]);
  }
});

test("control characters in names are spelt out, and stay apart", () => {
  const frame = { frame: { x: 0, y: 0, w: 1, h: 1 } };
  const frames = { "a\u001bb0001": frame, "a\u0000b0001": frame, "a\uffffb0001": frame };
  const at = folderOf({
    "t.json": JSON.stringify({ frames, meta: { image: "t.png" } }),
    "t.png": png("R"),
  });
  assert.match(succeeds(at, "convert t.json -o o/t.xml"), /cannot store control characters/);
  assert.deepEqual(
    [...fs.readFileSync(at("o/t.xml"), "utf8").matchAll(/name="(.*?)"/g)].map(([, name]) => name),
    ["a_x001B_b0001", "a_x0000_b0001", "a_xFFFF_b0001"],
  );
  succeeds(at, "convert t.json -o o/t.sprite");
  assert.doesNotMatch(fs.readFileSync(at("o/t.sprite"), "utf8"), /[^\P{Cc}\n]/u);
  assert.equal(findings(at(), "o").diagnostics.filter((it) => it.severity === "error").length, 0);
});
