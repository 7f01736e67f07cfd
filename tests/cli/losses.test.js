// `export` and `convert` name the errors that cost them frames, write the rest, and exit 1.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { folderOf, png } from "../support/files.js";
import { hero } from "../support/sprites.js";
import { inspect, run } from "./run.js";

const region = (name, x) => `<SubTexture name="${name}" x="${x}" y="0" width="1" height="1"/>\n`;
const atlasOf = (...regions) => `<TextureAtlas>\n${regions.join("")}</TextureAtlas>`;
const WHOLE = atlasOf(region("idle0000", 0), region("walk0000", 1));
const OUTSIDE = atlasOf(region("idle0000", 0), region("walk0000", 1), region("walk0001", 9));
const record = (name) =>
  `${name}\n  rotate: false\n  xy: 0, 0\n  size: 1, 1\n  orig: 1, 1\n  offset: 0, 0\n  index: 0\n`;
const character = (...prefixes) =>
  JSON.stringify({
    image: "a",
    animations: prefixes.map((name) => ({ anim: name, name, fps: 24, offsets: [0, 0] })),
  });

const command = (files, line) => {
  const at = folderOf({ "a.png": png("RG"), ...files });
  return { at, ...run(at(), line.split(" ")) };
};

for (const [code, name, text] of [
  ["xml/cut-short", "a.xml", WHOLE.slice(0, WHOLE.indexOf("walk") + 2)],
  ["xml/unclosed-tag", "a.xml", WHOLE.slice(0, WHOLE.indexOf('<SubTexture name="walk'))],
  ["atlas/outside-sheet", "a.xml", OUTSIDE],
  ["sparrow/missing-attribute", "a.xml", WHOLE.replace('x="1" y="0" width="1"', "")],
  [
    "libgdx/several-pages",
    "a.atlas",
    `\na.png\nsize: 2,1\n${record("idle")}\nb.png\nsize: 1,1\n${record("walk")}`,
  ],
  ["packer/bad-line", "a.txt", "idle_0 = 0 0 1 1\nidle_1 = 0 0 1 1\nwalk_0 1 0 1 1\n"],
  [
    "texturepacker/bad-frame",
    "a.json",
    JSON.stringify({
      frames: { idle0: { frame: { x: 0, y: 0, w: 1, h: 1 } }, walk0: {} },
      meta: { image: "a.png" },
    }),
  ],
  [
    "supertux/unknown-action",
    "a.sprite",
    '(supertux-sprite (action (name "idle") (images "a.png")) (action (name "b") (mirror-action "c")))',
  ],
]) {
  test(`${code} is named, the rest is written, and no saving is claimed`, () => {
    for (const verb of ["export", "convert"]) {
      const { at, status, stdout, stderr } = command({ [name]: text }, `${verb} ${name} -o o`);
      assert.ok(stderr.includes("left out ") && stderr.includes(code), stderr);
      assert.doesNotMatch(stdout, /saves/);
      assert.equal(status, 1);
      if (verb === "export") assert.match(readdirSync(at("o")).sort()[0], /^a(-idle)?\.gif$/);
      else assert.match(inspect(at(), "o/a.xml")[0].animations[0].name, /^idle/);
    }
  });
}

test("an error that costs no frames is no failure", () => {
  for (const [name, text] of [
    ["a.xml", Buffer.from(`\ufeff${WHOLE}`, "utf16le")],
    ["a.xml", WHOLE.replaceAll("width", "w").replaceAll("height", "h")],
    [
      "a.json",
      '{"frames": {"a0": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}},}, "meta": {"image": "a.png"}}',
    ],
    ["a.txt", "1\n2\n1\n5\nred\no\n"],
  ]) {
    const { at, status, stderr } = command({ [name]: text }, `convert ${name} -o o`);
    assert.deepEqual([status, stderr], [0, ""]);
    assert.equal(inspect(at(), name)[0].diagnostics[0].severity, "error");
  }
});

test("an error counts only if its frames were asked for", () => {
  const files = { "images/a.xml": OUTSIDE, "images/a.png": png("RG") };
  Object.assign(files, {
    "characters/idle.json": character("idle"),
    "characters/both.json": character("idle", "walk"),
    "characters/typo.json": character("idle", "run"),
  });
  for (const [line, expected] of [
    ["images/a.xml --animation idle -o o.gif", 0],
    ["images/a.xml --animation walk --frame 0 -o o.png", 0],
    ["images/a.xml --animation walk -o o.gif", 1],
    ["characters/idle.json -o o", 0],
    ["characters/both.json -o o", 1],
    ["characters/typo.json --animation idle -o o.gif", 0],
    ["characters/typo.json -o o", 1],
  ]) {
    const { status, stderr } = command(files, `export ${line}`);
    assert.deepEqual([status, stderr !== ""], [expected, expected === 1], `${line}: ${stderr}`);
  }
});

test("a sprite without frames says which error took them", () => {
  const { status, stderr } = command(
    { "characters/c.json": character("idle").replace('"a"', '"gone"') },
    "export characters/c.json -o o",
  );
  assert.match(stderr, /character\/missing-sheet/);
  assert.equal(status, 1);
});

test("one sprite, animation or path that fails makes the whole run fail", () => {
  const lame = Object.fromEntries(
    Object.entries(hero).filter(([path]) => !/2_0002\.png$/.test(path)),
  );
  assert.notEqual(Object.keys(lame).length, Object.keys(hero).length);
  for (const [files, line, message] of [
    [
      { "b.xml": WHOLE.replace("<TextureAtlas>", '<TextureAtlas imagePath="b.png">'), "c.png": "" },
      "export . -o o",
      /b\.png is missing/,
    ],
    [{}, "export a.xml gone.xml -o o", /gone\.xml: there is no such file/],
    [lame, "export . -o o", /is missing/],
  ]) {
    const { at, status, stderr } = command({ "a.xml": WHOLE, ...files }, line);
    assert.match(stderr, message);
    assert.equal(status, 1);
    assert.ok(readdirSync(at("o")).includes("a-walk.gif"));
  }
});
