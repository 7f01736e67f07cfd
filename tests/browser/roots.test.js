// Each drop is a root of its own, and no file stands in for another unasked.

import assert from "node:assert/strict";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { button, press, saved, set, tab } from "../support/editing.js";
import { folderOf, png } from "../support/files.js";
import {
  bare,
  choose,
  drop,
  dropMod,
  eventually,
  letters,
  sprites,
  stage,
  usePage,
} from "../support/page.js";
import {
  creature,
  CREATURE_SPRITE,
  creatureWith,
  hero,
  poses,
  psychCharacter,
  psychMod,
} from "../support/sprites.js";

const open = usePage();
const shows = (page, art) => eventually(() => letters(stage(page)), art);
const listed = (page, names) => eventually(() => sprites(page), names);
const roots = (page) => page.locator(".roots .root").allTextContents();
const needs = (page, text) => eventually(() => page.locator(".needs p").allTextContents(), [text]);

test("a portrait is offered for a character's missing sheet, and never taken", async (t) => {
  const page = await open(t);
  const files = {
    "mod/data/characters/gf.xml":
      '<!DOCTYPE codename-engine-character><character sprite="gf"><anim name="idle" anim="rest"/></character>',
    "mod/images/dialogue/characters/gf.xml": poses.xml,
    "mod/images/dialogue/characters/gf.png": poses.png,
  };
  await drop(page, folderOf(files)("mod"));
  await listed(page, ["gf.xml", "gf.xml"]);
  await choose(page, "gf.xml");
  await needs(page, "Needs 2 files: gf.xml, gf.png");
  assert.deepEqual(await roots(page), ["modCodename"]);
  await press(page, "Use another…");
  await press(page, "mod/images/dialogue/characters/gf.xml");
  await page.locator(".needs").waitFor({ state: "detached" });
  await bare(page);
  await shows(page, "RG");
  await press(page, "Stop using gf.xml");
  await needs(page, "Needs 2 files: gf.xml, gf.png");
});

test("an add-on does not get its own image of the same name", async (t) => {
  const page = await open(t);
  const files = {
    "addon/images/box/box.sprite":
      '(supertux-sprite (action (name "a") (images "/images/objects/bonus_block/empty.png")))',
    "addon/images/tiles/signs/empty.png": png("R"),
  };
  await drop(page, folderOf(files)("addon"));
  await needs(page, "Needs empty.png");
  await listed(page, ["box.sprite", "empty.png"]);
});

test("two different folders of one name are both listed, and close one by one", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(psychMod("mods", { amy: {} }))("mods"));
  await listed(page, ["amy.json"]);
  await drop(page, folderOf(psychMod("mods", { zed: {} }, png("WK/BY/CM")))("mods"));
  await press(page, "Keep both");
  await listed(page, ["amy.json", "zed.json"]);
  assert.deepEqual(await roots(page), ["modsPsych", "mods (2)Psych"]);
  await bare(page);
  await shows(page, "WK");
  await choose(page, "amy.json");
  await bare(page);
  await shows(page, "RG");
  await tab(page, "Edit");
  await set(page, "Offset x", 3);
  for (const answer of ["Keep editing", "Close anyway"]) {
    await press(page, "Options for mods");
    await press(page, "Close this folder");
    await press(page, answer);
  }
  await listed(page, ["zed.json"]);
  assert.ok(await button(page, "Save").isDisabled());
});

test("the loose files of two Animate atlases do not replace each other", async (t) => {
  const animate = (name, art) => ({
    "Animation.json": JSON.stringify({
      AN: {
        N: name,
        SN: name,
        TL: {
          L: [{ LN: "a", FR: [{ I: 0, DU: 1, E: [{ ASI: { N: "0", MX: [1, 0, 0, 1, 0, 0] } }] }] }],
        },
      },
      MD: { FRT: 24 },
    }),
    "spritemap1.json": JSON.stringify({
      ATLAS: {
        SPRITES: [{ SPRITE: { name: "0", x: 0, y: 0, w: art.length, h: 1, rotated: false } }],
      },
      meta: { image: "spritemap1.png" },
    }),
    "spritemap1.png": png(art),
  });
  const page = await open(t);
  const dropAll = (files) => drop(page, ...Object.keys(files).map(folderOf(files)));
  await dropAll(animate("one", "RG"));
  await listed(page, ["Animation.json"]);
  await dropAll(animate("two", "BYC"));
  await press(page, "Keep both");
  await listed(page, ["Animation.json", "Animation.json"]);
  await bare(page);
  await shows(page, "BYC");
  await choose(page, "Animation.json");
  await bare(page);
  await shows(page, "RG");
});

test("a folder that is dropped again is brought up to date, and keeps its edits", async (t) => {
  const page = await open(t);
  const at = folderOf({ ...creature, "creature/old.sprite": CREATURE_SPRITE });
  await dropMod(page, at("creature"));
  await listed(page, ["creature.sprite", "old.sprite"]);
  await tab(page, "Edit");
  await set(page, "Hitbox x", 7);
  renameSync(at("creature/old.sprite"), at("creature/new.sprite"));
  rmSync(at("creature/left-1.png"));
  writeFileSync(at("creature/extra.png"), png("K"));
  await drop(page, at("creature"));
  await press(page, "Keep my edits");
  await listed(page, ["creature.sprite", "new.sprite", "extra.png"]);
  await needs(page, "Needs left-1.png");
  await page.getByText("Updated creature.").waitFor();
  assert.equal(String((await saved(page)).bytes), creatureWith(7));
});

test("an atlas takes a copy of its sheet, and no other image", async (t) => {
  const page = await open(t);
  const at = folderOf({
    "BOYFRIEND.xml":
      '<TextureAtlas><SubTexture name="a0000" x="9" y="9" width="2" height="1"/></TextureAtlas>',
    "bfPixel.png": png("K"),
    "BOYFRIEND (1).png": png("RG", 10),
  });
  await drop(page, at("BOYFRIEND.xml"));
  await needs(page, "Needs BOYFRIEND.png");
  await drop(page, at("bfPixel.png"));
  await listed(page, ["BOYFRIEND.xml", "bfPixel.png"]);
  await page.getByRole("alert").getByText("BOYFRIEND.xml cannot use bfPixel.png.").waitFor();
  await needs(page, "Needs BOYFRIEND.png");
  await drop(page, at("BOYFRIEND (1).png"));
  await page.locator(".needs").waitFor({ state: "detached" });
  await bare(page);
  await shows(page, "RG");
});

test("a character with only its image asks for the XML", async (t) => {
  const page = await open(t);
  const at = folderOf({
    "bf.json": psychCharacter({ image: "characters/BOYFRIEND" }),
    "BOYFRIEND.png": poses.png,
    "BOYFRIEND.xml": poses.xml,
  });
  await drop(page, at("bf.json"));
  await listed(page, ["bf.json"]);
  await drop(page, at("BOYFRIEND.png"));
  await needs(page, "Needs BOYFRIEND.xml");
  const choosing = page.waitForEvent("filechooser");
  await press(page, "Add file");
  await (await choosing).setFiles(at("BOYFRIEND.xml"));
  await page.locator(".needs").waitFor({ state: "detached" });
  await bare(page);
  await shows(page, "RG");
});

test("a body does not start out wearing another's equipment", async (t) => {
  const files = Object.entries(hero).map(([path, content]) => [
    path.replaceAll("hero_sword", "heroine_sword"),
    typeof content === "string" ? content.replaceAll("hero_sword", "heroine_sword") : content,
  ]);
  const page = await open(t);
  await drop(page, folderOf(Object.fromEntries(files))("hero"));
  await bare(page);
  await shows(page, "RYYR/BBBB");
  assert.equal(await page.getByRole("checkbox", { name: "heroine_sword" }).isChecked(), false);
});

test("a root marked as the game's own files supplies a mod, also in an export", async (t) => {
  const page = await open(t);
  const at = folderOf({
    ...psychMod("game", { dad: {} }),
    "mod/characters/zed.json": psychCharacter(),
    "mod/images/icon.png": png("K"),
  });
  await drop(page, at("game"));
  await press(page, "Options for game");
  await page.getByRole("checkbox", { name: "These are the game's own files" }).click();
  await button(page, "Choose files").waitFor();
  assert.deepEqual(await roots(page), ["gameGame files"]);
  await drop(page, at("mod"));
  await listed(page, ["zed.json", "icon.png"]);
  await bare(page);
  await shows(page, "RG");
  await press(page, "Export");
  await press(page.getByRole("dialog"), "Export");
  await page.getByTitle("Download again").waitFor();
  await page.keyboard.press("Escape");
  await press(page, "Options for game");
  await page.getByRole("checkbox", { name: "These are the game's own files" }).click();
  await needs(page, "Needs 2 files: art.xml, art.png");
});

test("images that other actions need are named clear of the art, and can be hidden", async (t) => {
  const page = await open(t);
  const text = CREATURE_SPRITE.replace(/\)\n$/, '(action (name "x") (images "a.png" "b.png")))');
  await drop(page, folderOf({ ...creature, "creature/creature.sprite": text })("creature"));
  await needs(page, "Other animations need 2 images: a.png, b.png");
  const [bar, canvas] = [
    await page.locator(".needs").boundingBox(),
    await stage(page).boundingBox(),
  ];
  assert.ok(bar.y + bar.height <= canvas.y);
  await choose(page, "x");
  await needs(page, "Needs 2 images: a.png, b.png");
  await press(page, "Hide this message");
  await page.locator(".needs").waitFor({ state: "detached" });
});

test("a large mod is grouped by kind, with its plain images folded away", async (t) => {
  const page = await open(t);
  const images = [..."abcdefghijkl"].map((name) => [`mod/images/bg-${name}.png`, png("K")]);
  const files = {
    ...psychMod("mod", { amy: {}, zed: {} }),
    "mod/images/menu.xml": poses.xml,
    "mod/images/menu.png": poses.png,
    ...Object.fromEntries(images),
  };
  await dropMod(page, folderOf(files)("mod"));
  const rows = () => page.locator(".row.group, .row-text > span").allTextContents();
  const characters = ["Characters2", "amy.json", "idle", "art.xml", "zed.json"];
  await eventually(rows, [...characters, "Atlases1", "menu.xml", "Images12"]);
  await choose(page, "Characters");
  await eventually(rows, ["Characters2", "Atlases1", "menu.xml", "Images12"]);
  for (const key of ["End", "Enter", "ArrowDown"]) await page.keyboard.press(key);
  await page.getByRole("heading", { name: "bg-a.png" }).waitFor();
  await page.getByRole("searchbox").fill("zed");
  await eventually(rows, ["Characters1", "zed.json"]);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "zed.json" }).waitFor();
});
