// The API's automatic alignment, in Node.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../../dist/node.js";
import { plantedOffset, unalignedMod } from "../support/drawings.js";
import { corpus, needsCorpus, png } from "../support/files.js";

test("align gives offsets, and a file that has those of the chosen poses", async (t) => {
  const mod = unalignedMod();
  const sprite = await load(mod, { path: "mod/characters/kit.json" });
  t.after(() => sprite.free());
  const { poses, file } = await sprite.align({ poses: ["singLEFT"] });
  assert.deepEqual(
    poses.map(({ after }) => after),
    ["left", "down", "up", "right"].map(plantedOffset),
  );
  const expected = JSON.parse(mod["mod/characters/kit.json"]);
  expected.animations[1].offsets = plantedOffset("left");
  assert.deepEqual([file.name, await file.text()], ["kit.json", JSON.stringify(expected)]);

  await assert.rejects(sprite.align({ poses: ["left"] }), RangeError);
  const stop = new AbortController();
  const onProgress = () => stop.abort(new Error("enough"));
  await assert.rejects(sprite.align({ signal: stop.signal, onProgress }), /enough/);
});

/** An Animate atlas of two symbols, each a body over the same shoes, which are piece 0. */
function animateAtlas() {
  const at = (N, x, y) => ({ ASI: { N, M3D: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, 0, 1] } });
  const symbol = (SN, ...E) => ({ SN, TL: { L: [{ FR: [{ I: 0, DU: 1, E }] }] } });
  const S = [
    symbol("rest", at("0", 0, 80), at("1", 0, 0)),
    symbol("lean", at("0", 37, 61), at("1", 15, -19)),
  ];
  const use = (SN) => ({ SI: { SN, ST: "G", FF: 0, M3D: at("", 0, 0).ASI.M3D } });
  const piece = (name, y, h) => ({ SPRITE: { name, x: 0, y, w: 50, h } });
  const SPRITES = [piece("0", 0, 30), piece("1", 30, 80)];
  return {
    "a/Animation.json": JSON.stringify({ AN: symbol("main", use("rest"), use("lean")), SD: { S } }),
    "a/spritemap1.json": JSON.stringify({ ATLAS: { SPRITES } }),
    "a/spritemap1.png": png(`.W.W./.W.W./RR.KK${"/.GGG.".repeat(8)}`, 10),
  };
}

test("an Animate character's shoes land on the idle's, in each engine and slot", async () => {
  const poses = Object.entries({ idle: "rest", singLEFT: "lean" });
  const tags = poses.map(([name, anim]) => `<anim name="${name}" anim="${anim}"/>`);
  const psych = poses.map(([anim, name]) => ({ anim, name, fps: 24, offsets: [0, 0] }));
  const vslice = poses.map(([name, prefix]) => ({ name, prefix, animType: "symbol" }));
  const shoes = ({ frames: [{ origin, quads }] }) => {
    const { matrix } = quads.find(({ rect }) => rect[1] === 0);
    return [matrix[4] - origin[0], matrix[5] - origin[1]];
  };
  for (const [path, text] of [
    ["c.json", JSON.stringify({ image: "a", scale: 2, animations: psych })],
    [
      "c.json",
      JSON.stringify({ renderType: "animateatlas", assetPath: "a", scale: 2, animations: vslice }),
    ],
    ["c.xml", `<character sprite="a" scale="2">${tags.join("")}</character>`],
  ]) {
    for (const side of ["opponent", "player"]) {
      const open = (content) => load({ [path]: content, ...animateAtlas() }, { path, side });
      const before = await open(text);
      const after = await open((await before.align()).file);
      const [idle, pose] = (await after.inspect()).animations.map(shoes);
      assert.deepEqual(pose, idle, `${side}: ${text}`);
      [before, after].forEach((sprite) => sprite.free());
    }
  }
});

test("Daddy Dearest's poses land where the game has them", needsCorpus, async (t) => {
  const sprite = await load(join(corpus, "sparrow/psych/characters/dad.json"));
  t.after(() => sprite.free());
  const { poses, height } = await sprite.align();
  const near = poses.filter(({ moved }) => Math.hypot(...moved) <= 0.03 * height);
  for (const lane of ["LEFT", "DOWN", "UP", "RIGHT"]) {
    assert.ok(
      near.some(({ name }) => name === `sing${lane}`),
      lane,
    );
  }
});
