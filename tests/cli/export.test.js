// `spritescope export`: its options, its file names, and what it refuses.

import assert from "node:assert/strict";
import { linkSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/build/run.js";
import { encodePng, folderOf, png, zip } from "../support/files.js";
import { atlas, creature, hero, ship } from "../support/sprites.js";
import { lettersOf, readPng } from "./pictures.js";
import { run } from "./run.js";

const CREATURE = "creature/creature.sprite";

/** Exports in a folder of `files`, and expects it to work. */
function exported(files, ...args) {
  const at = folderOf(files);
  const result = run(at(), ["export", ...args]);
  assert.equal(result.status, 0, result.stderr);
  return { at, ...result, names: (folder) => readdirSync(at(folder)).sort() };
}

const still = (files, ...args) => lettersOf(exported(files, ...args, "-o", "o.png").at("o.png"));

test("a frame is written in its box, turned, flipped and scaled", () => {
  assert.equal(still(atlas, "atlas.xml", "--frame", "1"), "BM/GC/RY");
  assert.equal(still(atlas, "atlas.xml", "--animation", "idle miss"), ".../..R/...");
  assert.equal(still(atlas, "atlas.xml", "--animation", "idle miss", "--flip"), ".../R../...");
  assert.equal(
    still(atlas, "atlas.xml", "--animation", "idle miss", "--crop", "--scale", "2"),
    "RR/RR",
  );
  assert.equal(still(atlas, "atlas.xml", "--animation", "wink", "--background", "white"), "W");
});

test("a prefix takes the frames that the game would, though an animation has its name", () => {
  assert.equal(still(atlas, "atlas.xml", "--prefix", "idle", "--frame", "1"), ".../..R/...");
});

test("a body wears its layers, at any facing", () => {
  const layers = ["--layer", "hero/hero_sword.xml", "--layer", "hero/hero_shield.xml"];
  assert.equal(still(hero, "hero/hero.xml", ...layers, "--facing", "4"), "RYYW/BBBG");
});

test("text is drawn in its font and colour", () => {
  const art = still(ship, "ship-spr.txt", "--crop").split("/");
  assert.match(art[20], /^K{12,13}\.{12,13}K{12}/);
  assert.ok(art.join("").includes("GG"));
  const font = "anonymous-pro-latin-700-normal.woff";
  assert.deepEqual(
    readFileSync(join(root, "src/render/raster/font", font)),
    readFileSync(join(root, "node_modules/@fontsource/anonymous-pro/files", font)),
  );
});

test("numbered frames share one canvas and keep their numbers", () => {
  const { at, names } = exported(
    atlas,
    "atlas.xml",
    "--format",
    "frames",
    "--frames",
    "1-",
    "-o",
    "out/f.png",
  );
  assert.deepEqual(names("out"), ["f-0001.png", "f-0002.png"]);
  assert.deepEqual(
    names("out").map((name) => lettersOf(at(`out/${name}`))),
    ["BM./GC./RY.", "BGR/MCY/..."],
  );
});

test("a contact sheet is a grid of equal cells", () => {
  const sheet = (...args) => still(creature, CREATURE, "--format", "sheet", ...args);
  assert.equal(sheet(), "RGBBBB/YCMWWW");
  assert.equal(
    sheet("--columns", "1", "--padding", "1", "--background", "000"),
    "RGB/YCM/KKK/BBB/WWW",
  );
  assert.ok(sheet("--labels").split("/").length > 12);
});

test("aligned animations have one canvas, whichever of them is exported", () => {
  const files = {
    "a.sprite": `(supertux-sprite (action (name "a") (hitbox 0 0) (images "a.png"))
      (action (name "b") (hitbox 2 1) (images "b.png")))`,
    "a.png": png("R./.."),
    "b.png": png(".G"),
  };
  assert.equal(still(files, "a.sprite", "--align"), "..../..R./....");
  assert.equal(still(files, "a.sprite", "--align", "--animation", "b"), ".G../..../....");
  assert.equal(still(files, "a.sprite", "--align", "--crop"), "../.R");
});

test("an overlay is drawn whole, even outside the box", () => {
  const { at } = exported(creature, CREATURE, "--overlay", "origin,hitbox", "-o", "o.png");
  const { width, height, data } = readPng(at("o.png"));
  assert.deepEqual([width, height], [18, 18]);
  assert.deepEqual([...data.subarray((9 * 18 + 9) * 4, (9 * 18 + 10) * 4)], [255, 176, 32, 255]);
});

test("a folder exports under safe, distinct names, past a broken sprite", () => {
  const actions = ["../../up", "Walk", "walk", "a:b*?", "", "-rf \u001b[31m", "é".repeat(300)];
  const files = {
    "in/a/con.sprite": '(supertux-sprite (action (name "x") (images "../i.png")))',
    "in/b/con.sprite": '(supertux-sprite (action (name "x") (images "../i.png")))',
    "in/broken.sprite": "(supertux-sprite",
    "in/lost.xml": atlas["atlas.xml"].replace("atlas.png", "nowhere.png"),
    "in/s.sprite": `(supertux-sprite ${actions.map((name) => `(action (name "${name}") (images "i.png"))`).join("")})`,
    "in/i.png": png("R"),
    "in/j.png": png("G"),
  };
  const at = folderOf(files);
  const { status, stdout, stderr } = run(at(), ["export", "in", "-o", "out"]);
  assert.equal(status, 1);
  const stems = [
    "con_",
    "con__2",
    "s-Walk",
    "s-a_b",
    "s-rf_31m",
    "s-unnamed",
    "s-up",
    "s-walk_2",
    `s-${"é".repeat(50)}`,
  ];
  assert.deepEqual(
    readdirSync(at("out")).sort(),
    stems.map((stem) => `${stem}.gif`),
  );
  assert.match(stderr, /in\/broken\.sprite: .*\n.*in\/lost\.xml: .*is missing/);
  assert.match(stdout, /3 of 5 sprites written/);
});

test("a zip is exported, and an APNG may be called .png", async () => {
  const { at } = exported(
    { "m.zip": await zip(creature) },
    "m.zip",
    "--format",
    "apng",
    "-o",
    "A.PNG",
  );
  assert.ok(readFileSync(at("A.PNG")).includes("acTL"));
});

test("an input is never replaced, under any name, nor one that a later sprite reads", () => {
  const at = folderOf({
    ...atlas,
    "a.sprite": '(supertux-sprite (action (name "x") (images "z.png")))',
    "z.png": png("R"),
    "a.png": png("G"),
    "b.sprite": '(supertux-sprite (action (name "x") (images "a.png")))',
  });
  linkSync(at("atlas.png"), at("link.png"));
  for (const out of ["atlas.png", "./x/../atlas.png", "link.png"]) {
    const { status, stderr } = run(at(), ["export", "atlas.xml", "--frame", "0", "-o", out]);
    assert.equal(status, 1);
    assert.match(stderr, /is one of the files being read/);
  }
  assert.deepEqual(readFileSync(at("atlas.png")), atlas["atlas.png"]);
  run(at(), ["export", "a.sprite", "b.sprite", "--frame", "0", "-o", "."]);
  assert.deepEqual([lettersOf(at("a.png")), lettersOf(at("b.png"))], ["G", "G"]);
});

test("a failed export leaves the old file as it was, and nothing beside it", () => {
  const whole = encodePng(
    Uint8Array.from({ length: 64 * 64 * 4 }, (_, at) => (at * at) % 251),
    64,
    64,
  );
  const at = folderOf({ "in.png": whole.subarray(0, 100), "out/o.gif": "old" });
  const { status, stderr } = run(at(), ["export", "in.png", "-o", "out/o.gif"]);
  assert.equal(status, 1);
  assert.match(stderr, /the image in\.png cannot be read/);
  assert.deepEqual(
    [readdirSync(at("out")), readFileSync(at("out/o.gif"), "utf8")],
    [["o.gif"], "old"],
  );
});

test("wrong usage is status 2, and what the sprite cannot give is status 1", () => {
  const at = folderOf({ ...atlas, ...creature });
  const cases = [
    [2, /-o is needed/, "atlas.xml"],
    [2, /ends in \.mp4/, "atlas.xml -o a.mp4"],
    [2, /cannot be written to a \.gif/, "atlas.xml -o a.gif --format webp"],
    [2, /the scale is 0/, "atlas.xml -o a.gif --scale 0"],
    [2, /--fps is "fast"/, "atlas.xml -o a.gif --fps fast"],
    [2, /cannot go together/, "atlas.xml -o a.gif --all --prefix i"],
    [2, /-o must be a folder/, ". -o a.gif"],
    [1, /no animation "Idle"; it has "idle"/, "atlas.xml -o a.gif --animation Idle"],
    [1, /no frame's name starts with "x"/, "atlas.xml -o a.gif --prefix x"],
    [1, /only an atlas has prefixes/, `${CREATURE} -o a.gif --prefix l`],
    [1, /there is no frame 3/, "atlas.xml -o a.png --frame 3"],
    [1, /cannot be written/, "atlas.xml -o atlas.xml/a.gif"],
  ];
  for (const [expected, message, line] of cases) {
    const { status, stderr } = run(at(), ["export", ...line.split(" ")]);
    assert.match(stderr, message);
    assert.equal(status, expected, line);
  }
  assert.deepEqual(readdirSync(at()).sort(), ["atlas.png", "atlas.xml", "creature"]);
});

test("a picture is made to fit --max-size and --max-bytes, or is refused", () => {
  const pixels = Uint8Array.from({ length: 100 * 100 * 4 }, (_, at) =>
    at % 4 === 3 ? 255 : Math.imul(at * at, 0x9e3779b1) >>> 24,
  );
  const files = { "a.png": encodePng(pixels, 100, 100) };
  const small = exported(files, "a.png", "-o", "o.png", "--max-size", "50");
  assert.equal(readPng(small.at("o.png")).width, 50);
  assert.match(small.stdout, /To fit in 50 pixels, o\.png was cut to 50% of the size \(50×50\)/);
  for (const [size, bytes] of [
    ["8kB", 8000],
    ["0.006 MB", 6000],
    ["5KiB", 5120],
    ["7000", 7000],
  ]) {
    const { at, stdout } = exported(files, "a.png", "-o", "o.gif", "--max-bytes", size);
    const { length } = readFileSync(at("o.gif"));
    assert.ok(length <= bytes && length > bytes * 0.7, `${length} for ${size}`);
    assert.match(stdout, new RegExp(`To fit in ${Number((bytes / 1000).toFixed(1))} kB`));
  }
  const at = folderOf(files);
  const refused = run(at(), ["export", "a.png", "-o", "o.gif", "--max-bytes", "100"]);
  assert.deepEqual([refused.status, readdirSync(at())], [1, ["a.png"]]);
  assert.match(refused.stderr, /cannot fit in 100 bytes: even at 32×32 pixels/);
  assert.equal(run(at(), ["export", "a.png", "-o", "o.gif", "--max-bytes", "small"]).status, 2);
});
