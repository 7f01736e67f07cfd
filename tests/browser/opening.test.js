// Getting files into the page, in any order and in any state.

import assert from "node:assert/strict";
import { test } from "node:test";
import { folderOf, png, zip } from "../support/files.js";
import {
  bare,
  choose,
  drawn,
  drop,
  eventually,
  letters,
  sprites,
  stage,
  usePage,
} from "../support/page.js";
import { atlas, ATLAS_XML, creature, CREATURE_SPRITE, hero } from "../support/sprites.js";

const open = usePage();
const shows = (page, art) => eventually(() => letters(stage(page)), art);

test("a definition says which images it needs, and plays when they arrive", async (t) => {
  const [page, at] = [await open(t), folderOf(creature)];
  await drop(page, at("creature/creature.sprite"));
  await page.getByText("Needs 2 images: left-0.png, left-1.png").waitFor();
  await drop(page, at("creature/left-0.png"), at("creature/left-1.png"));
  await page.getByText(/^Needs 2/).waitFor({ state: "detached" });
  await bare(page);
  await shows(page, "RGB/YCM");
  assert.deepEqual(await sprites(page), ["creature.sprite"]);
});

test("a lone image is a still until its definition claims it", async (t) => {
  const [page, at] = [await open(t), folderOf(atlas)];
  await drop(page, at("atlas.png"));
  await bare(page);
  await shows(page, "WWWWW/WRGBW/WYCMW/WWWWW");
  await drop(page, at("atlas.xml"));
  await eventually(() => sprites(page), ["atlas.xml"]);
});

test("numbered images play in the order of their numbers", async (t) => {
  const [page, at] = [await open(t), folderOf({ "f10.png": png("B"), "f9.png": png("G") })];
  await drop(page, at("f10.png"), at("f9.png"));
  await bare(page);
  await shows(page, "G");
  await page.keyboard.press("ArrowRight");
  await shows(page, "B");
});

test("picked files have no folders, and are matched by name", async (t) => {
  const text = CREATURE_SPRITE.replaceAll('"left-', '"../art/Left-');
  const at = folderOf({ ...creature, "creature/creature.sprite": text });
  const page = await open(t);
  await page.locator("#pick-files").setInputFiles(Object.keys(creature).map(at));
  await bare(page);
  await shows(page, "RGB/YCM");
});

test("a picked folder keeps its paths", async (t) => {
  const page = await open(t);
  await page.locator("#pick-folder").setInputFiles(folderOf(hero)("hero"));
  await eventually(() => sprites(page), ["hero.xml", "hero_shield.xml", "hero_sword.xml"]);
});

test("a zip opens like a folder, without its clutter", async (t) => {
  const archive = await zip({
    ...creature,
    "__MACOSX/creature/._creature.sprite": "\0\x05",
    "read me.txt": "Hello",
  });
  const page = await open(t);
  await drop(page, folderOf({ "Mod.ZIP": archive })("Mod.ZIP"));
  await bare(page);
  await shows(page, "RGB/YCM");
  assert.deepEqual(await sprites(page), ["creature.sprite"]);
});

test("pasted files open", async (t) => {
  const page = await open(t);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File(["1\n1\n1\n1\nred\n#\n"], "pasted.txt"));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await eventually(() => sprites(page), ["pasted.txt"]);
});

test("a file dropped again replaces itself and keeps the animation, frame and zoom", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  await bare(page);
  await choose(page, "right");
  await page.getByRole("button", { name: "Next frame" }).click();
  await shows(page, "BBB/WWW");
  await drop(page, folderOf({ ...creature, "creature/left-1.png": png("GGR/WWW") })("creature"));
  await shows(page, "RGG/WWW");
  assert.deepEqual(await sprites(page), ["creature.sprite"]);
});

test("a UTF-16 atlas plays, and says that the game cannot read it", async (t) => {
  const at = folderOf({ ...atlas, "atlas.xml": Buffer.from(`\uFEFF${ATLAS_XML}`, "utf16le") });
  const page = await open(t);
  await drop(page, at());
  await bare(page);
  await shows(page, "RGB/YCM");
  await page.getByRole("tab", { name: "Problems" }).click();
  await page.getByRole("button", { name: /Error.*UTF-16/ }).waitFor();
});

test("bad files are named, and leave the open sprites alone", async (t) => {
  const bad = folderOf({
    "notes.txt": "Dear diary",
    "cut.zip": (await zip(creature)).subarray(0, 90),
    "empty.sprite": "",
  });
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  await bare(page);
  await drop(page, bad("notes.txt"), bad("cut.zip"));
  await page
    .getByRole("alert")
    .getByText(/^notes.txt: not a sprite/)
    .waitFor();
  await page
    .getByRole("alert")
    .getByText(/^cut.zip was not opened/)
    .waitFor();
  await shows(page, "RGB/YCM");
  await drop(page, bad("empty.sprite"));
  await page.getByText("There is nothing to play.").waitFor();
  assert.deepEqual(await sprites(page), ["creature.sprite", "empty.sprite"]);
});

test("an image that breaks off after its header is reported", async (t) => {
  const page = await open(t);
  await drop(page, folderOf({ ...atlas, "atlas.png": atlas["atlas.png"].subarray(0, 36) })());
  await page.getByRole("tab", { name: "Problems" }).click();
  await page.getByRole("button", { name: /image\/unreadable/ }).waitFor();
  assert.ok((await drawn(stage(page))).width > 0, "a placeholder is drawn");
});

test("names stay text", async (t) => {
  const name = "<img src=x onerror=alert(1)>";
  const text = `(supertux-sprite (action (name "${name}") (images "${name}.png")))`;
  const page = await open(t);
  await drop(page, folderOf({ "a.sprite": text })("a.sprite"));
  await page.getByText(`Needs ${name}.png`).waitFor();
  assert.equal(await page.locator("img[onerror]").count(), 0);
});

test("closing the last sprite goes back to the first visit", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  await page.getByRole("button", { name: "Close", exact: true }).click();
  await page.getByRole("heading", { name: /^Drop a sprite/ }).waitFor();
  await drop(page, folderOf(atlas)());
  await eventually(() => sprites(page), ["atlas.xml"]);
});

for (const [title, file] of [
  ["Character", "boombox.json"],
  ["Stage", "rooftop.json"],
  ["SuperTux", "sprout.sprite"],
  ["WeiNGINE", "warden.xml"],
  ["Dragonfly", "jellyfish-spr.txt"],
]) {
  test(`the ${title} sample shows on its card, and opens without a problem`, async (t) => {
    const page = await open(t);
    const card = page.getByRole("list", { name: "Samples" }).getByRole("button", { name: title });
    await eventually(async () => (await drawn(card.locator("canvas"))).width > 50, true);
    await card.click();
    await page.getByRole("heading", { name: file }).waitFor();
    await page.getByRole("tab", { name: "Problems" }).click();
    await page.getByText("No problems found.").waitFor();
  });
}
