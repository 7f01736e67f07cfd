// Funkin' characters and grids in the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { folderOf, png, zip } from "../support/files.js";
import {
  bare,
  choose,
  drawn,
  drop,
  dropMod,
  eventually,
  letters,
  PHONE,
  sprites,
  stage,
  usePage,
} from "../support/page.js";

const open = usePage();

const cell = (name, y) => `<SubTexture name="${name}0000" x="0" y="${y}" width="2" height="1"/>`;
const ATLAS = `<TextureAtlas>${cell("rest", 0)}${cell("left", 1)}${cell("oops", 2)}</TextureAtlas>`;
const SHEET = png("RG/BY/CM");
const entry = (anim, name, offsets = [0, 0]) => ({ anim, name, fps: 24, offsets });
const CHARACTER = JSON.stringify({
  image: "characters/art",
  scale: 1,
  position: [0, 0],
  // With a miss pose, it would otherwise be taken for a player.
  _editor_isPlayer: false,
  animations: [
    entry("idle", "rest"),
    entry("singLEFT", "left", [3, -2]),
    // Psych ends a miss with its animation, so one that loops lasts long enough to be seen.
    { ...entry("singLEFTmiss", "oops"), loop: true },
  ],
});
const MOD = {
  "mod/characters/zed.json": CHARACTER,
  "mod/images/characters/art.xml": ATLAS,
  "mod/images/characters/art.png": SHEET,
  "mod/data/song/song.json": '{"song": {"notes": []}}',
};

const shows = (page, art) => eventually(() => letters(stage(page)), art);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const rows = (page) =>
  page
    .getByRole("treeitem")
    .evaluateAll((all) =>
      all.map((row) => `${row.ariaLevel} ${row.querySelector(".row-text > span").textContent}`),
    );

async function openMod(t, options) {
  const page = await open(t, options);
  await dropMod(page, folderOf(MOD)("mod"));
  await button(page, "Play-test").waitFor();
  await bare(page);
  await shows(page, "RG");
  return page;
}

test("a zipped mod lists each character once, with its atlas beneath it", async (t) => {
  const page = await open(t);
  const twins = { ...MOD, "mod/characters/zoe.json": CHARACTER };
  await dropMod(page, folderOf({ "mod.zip": await zip(twins) })("mod.zip"));
  const poses = ["2 idle", "2 singLEFT", "2 singLEFTmiss"];
  await eventually(() => rows(page), ["1 zed.json", ...poses, "2 art.xml", "1 zoe.json"]);
  await choose(page, "zoe.json");
  await choose(page, "art.xml");
  const raw = ["2 art.xml", "3 rest", "3 left", "3 oops"];
  await eventually(() => rows(page), ["1 zed.json", "1 zoe.json", ...poses, ...raw]);
  await page.getByRole("searchbox").fill("zed oops");
  await eventually(() => rows(page), ["1 zed.json", "2 art.xml", "3 oops"]);
});

test("a loose character says what it lacks, and plays when that arrives", async (t) => {
  const page = await open(t);
  const at = folderOf({ "zed.json": CHARACTER, "art.xml": ATLAS, "art.png": SHEET });
  await drop(page, at("zed.json"));
  await page.getByText('The sheet "characters/art" is missing').waitFor();
  await drop(page, at("art.xml"), at("art.png"));
  await bare(page);
  await shows(page, "RG");
  assert.deepEqual(await sprites(page), ["zed.json"]);
  await page.getByRole("heading", { name: "zed.json" }).waitFor();
});

test("a character that is read after its atlas takes the stage", async (t) => {
  const page = await open(t);
  const at = folderOf({ "zed.json": CHARACTER, "art.xml": ATLAS, "art.png": SHEET });
  await drop(page, at("art.xml"), at("art.png"), at("zed.json"));
  await page.getByRole("heading", { name: "zed.json" }).waitFor();
});

test("a pose moves by its offset, and the player's slot flips it in place", async (t) => {
  const page = await openMod(t);
  const idle = await drawn(stage(page));
  const moved = async () => {
    const { left, top } = await drawn(stage(page));
    return [left - idle.left, top - idle.top];
  };
  await choose(page, "singLEFT");
  await shows(page, "BY");
  assert.deepEqual(await moved(), [-3, 2]);
  await button(page, "Player").click();
  await shows(page, "YB");
  assert.deepEqual(await moved(), [-3, 2]);
  assert.equal(await button(page, "Player").getAttribute("aria-pressed"), "true");
});

test("in a play-test the arrows sing, and the character then idles", async (t) => {
  const page = await openMod(t);
  await page.getByLabel("BPM").fill("400");
  await button(page, "Play-test").click();
  await button(page, "Sing left").waitFor();
  await page.keyboard.down("ArrowLeft");
  await shows(page, "BY");
  await page.keyboard.up("ArrowLeft");
  await shows(page, "RG");
  await page.keyboard.down("Shift");
  await page.keyboard.down("ArrowLeft");
  await shows(page, "CM");
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.up("Shift");
  await shows(page, "RG");
  await choose(page, "singLEFT");
  await eventually(() => button(page, "Play-test").getAttribute("aria-pressed"), "false");
});

test("on a phone, the play-test's arrows are buttons and its bar fits", async (t) => {
  const page = await open(t, PHONE);
  await dropMod(page, folderOf(MOD)("mod"));
  await button(page, "Play-test").tap();
  await page.getByLabel("BPM").fill("1");
  await button(page, "Sing left").tap();
  await page.getByRole("img", { name: "zed.json, singLEFT" }).waitFor();
  assert.ok(await button(page, "Sing up").isDisabled());
  const { x, width } = await button(page, "Play-test").boundingBox();
  assert.ok(x + width <= PHONE.viewport.width);
});

test("a guess for a Kade offsets file can be corrected", async (t) => {
  const page = await open(t);
  const files = { "artOffsets.txt": "singLEFT 0 0\n", "art.xml": ATLAS, "art.png": SHEET };
  await drop(page, folderOf(files)());
  await bare(page);
  await shows(page, "BY");
  await page.getByLabel("Prefix").pressSequentially("oops");
  await shows(page, "CM");
});

test("a plain image is cut by a grid, and is whole again without one", async (t) => {
  const page = await open(t);
  await drop(page, folderOf({ "tiles.png": SHEET })("tiles.png"));
  await bare(page);
  await page.getByLabel("Cell width").fill("1");
  await choose(page, "row 2");
  await shows(page, "B");
  await page.getByLabel("Cell height").fill("9");
  await page.getByText("No 1×9 cell fits in the 2×3 image").waitFor();
  await page.getByLabel("Cell width").clear();
  await page.getByLabel("Cell height").clear();
  await shows(page, "RG/BY/CM");
});
