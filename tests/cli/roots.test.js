// Which file a reference leads to, in folders and zips that are laid out as mods are.

import assert from "node:assert/strict";
import { test } from "node:test";
import { folderOf, png, zip } from "../support/files.js";
import { atlas, ATLAS_XML } from "../support/sprites.js";
import { codes, inspect } from "./run.js";

const prefix = /name="(\D+)/.exec(ATLAS_XML)[1];
const CODENAME = `<character><anim name="idle" anim="${prefix}"/></character>`;
const PSYCH = JSON.stringify({
  image: "characters/gf",
  healthicon: "gf",
  animations: [{ anim: "idle", name: prefix, fps: 24, loop: false, indices: [], offsets: [0, 0] }],
});
const sheet = (place) => ({ [`${place}.xml`]: ATLAS_XML, [`${place}.png`]: atlas["atlas.png"] });
const creature = (image) => `(supertux-sprite (action (name "default") (images "${image}")))`;
const imageOf = (sprite) => sprite.animations[0].frames[0]?.quads[0].image;
const problem = ({ diagnostics }, code) => diagnostics.find((it) => it.code === code);

test("a portrait is named in the help for a missing sheet, and not used", async () => {
  const mod = { "m/data/characters/gf.xml": CODENAME, ...sheet("m/images/dialogue/characters/gf") };
  const at = folderOf({ ...mod, "m.zip": await zip(mod) });
  for (const path of ["m", "m.zip"]) {
    const [character] = inspect(at(), path);
    assert.deepEqual(codes(character), ["character/missing-sheet"]);
    assert.match(character.diagnostics[0].help, /images\/dialogue\/characters\/gf\.xml/);
  }
});

test("an add-on gets the game's image from --assets, and never its own namesake", async () => {
  const at = folderOf({
    "a.zip": await zip({
      "levels/x/images/b.sprite": creature("../../../images/objects/bonus_block/empty.png"),
      "images/tiles/signs/empty.png": png("R"),
    }),
    "data/images/objects/bonus_block/empty.png": png("G"),
    "data/images/tiles/empty.png": png("B"),
  });
  assert.deepEqual(codes(inspect(at(), "a.zip")[0]), ["image/missing"]);
  for (const assets of ["data", "data/images", "data/images/objects"]) {
    const [sprite] = inspect(at(), "a.zip", "--assets", assets);
    assert.deepEqual(codes(sprite), []);
    assert.equal(imageOf(sprite), "data/images/objects/bonus_block/empty.png");
  }
});

test("two mods that are given together do not supply each other", () => {
  const at = folderOf({
    "a/data/characters/gf.xml": CODENAME,
    "b/data/characters/gf.xml": CODENAME,
    ...sheet("b/images/characters/gf"),
  });
  const [a, b] = inspect(at(), "a", "b");
  assert.deepEqual([imageOf(a), imageOf(b)], [undefined, "b/images/characters/gf.png"]);
  assert.equal(imageOf(inspect(at(), "a", "--assets", "b")[0]), "b/images/characters/gf.png");
  const both = inspect(at(), ".", "--assets", "b");
  assert.deepEqual([both.length, imageOf(both[0])], [3, "b/images/characters/gf.png"]);
});

test("a mod inside a game finds the game's sheet, from whichever folder it is named", () => {
  const at = folderOf({
    "game/mods/m/characters/gf.json": PSYCH,
    "game/mods/m/pack.json": "{}",
    ...sheet("game/assets/shared/images/characters/gf"),
  });
  for (const [from, path, up] of [
    ["game", "mods", ""],
    ["game/mods", "m", "../"],
    ["game/mods/m", ".", "../../"],
    ["game/mods/m/characters", "gf.json", "../../../"],
  ]) {
    const [character] = inspect(at(from), path);
    assert.equal(imageOf(character), `${up}assets/shared/images/characters/gf.png`);
  }
});

test("--assets still supplies a namesake from another folder of the game, with a warning", () => {
  const at = folderOf({ "m/data/characters/gf.xml": CODENAME, ...sheet("game/images/menus/gf") });
  const [character] = inspect(at(), "m", "--assets", "game");
  assert.equal(imageOf(character), "game/images/menus/gf.png");
  assert.ok(problem(character, "character/misplaced-sheet"));
});

test("the only image beside an atlas is its sheet only if the frames fit it", () => {
  const at = folderOf({
    "wrong/atlas.xml": ATLAS_XML,
    "wrong/icon.png": png("R"),
    "copy/atlas.xml": ATLAS_XML,
    "copy/atlas (1).png": atlas["atlas.png"],
  });
  const [wrong, copy] = inspect(at(), "wrong", "copy");
  assert.deepEqual([imageOf(wrong), imageOf(copy)], ["wrong/atlas.png", "copy/atlas (1).png"]);
  assert.ok(problem(wrong, "image/missing"));
});

test("a character beside only its image asks for the atlas", () => {
  const at = folderOf({ "c.json": PSYCH, "gf.png": atlas["atlas.png"] });
  const { help } = problem(inspect(at(), "c.json")[0], "character/missing-sheet");
  assert.equal(help, 'add "gf.xml", which lists the frames in its PNG');
});
