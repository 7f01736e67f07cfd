// What belongs to one sprite stays with it, and an edit goes where it began.

import assert from "node:assert/strict";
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
  stage,
  usePage,
} from "../support/page.js";
import { atlas, creature, creatureWith, hero, psychMod, ship } from "../support/sprites.js";

const open = usePage();
const PLAYING = { reducedMotion: "no-preference" };
const shows = (page, art) => eventually(() => letters(stage(page)), art);
const showing = (page, name) => page.getByRole("img", { name, exact: true }).waitFor();
const isPressed = async (page, name) =>
  (await button(page, name).getAttribute("aria-pressed")) === "true";
const source = (page) => page.getByRole("textbox", { name: /^Text of/ });

test("the ghost stays on its action when one before it is removed, or it is renamed", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  await choose(page, "dead");
  await press(page, "Overlays");
  await page.getByRole("checkbox", { name: "Ghost" }).check();
  await tab(page, "Edit");
  await set(page, "Name", "flat");
  await choose(page, "right");
  await press(page, "Remove");
  await page.getByRole("tree").getByText("right").waitFor({ state: "detached" });
  await press(page, "Overlays");
  await page.getByRole("checkbox", { name: "Ghost flat, frame 1" }).waitFor();
});

test("a character shows an edit to its shared atlas, however soon it is selected", async (t) => {
  const page = await open(t, { before: (page) => page.clock.install() });
  await dropMod(page, folderOf(psychMod("mod", { amy: {}, zed: {} }))("mod"));
  await tab(page, "Source");
  await page.getByLabel("File", { exact: true }).selectOption("art.xml");
  await source(page).getByText("rest0000").waitFor();
  // No timer runs from here on.
  await page.clock.pauseAt(Date.now() + 60_000);
  await source(page).press("Control+a");
  await page.keyboard.insertText(
    '<TextureAtlas><SubTexture name="rest0000" x="0" y="2" width="2" height="1"/></TextureAtlas>',
  );
  await page.getByRole("tree").getByText("zed.json").dispatchEvent("click");
  await page.clock.resume();
  await showing(page, "zed.json, idle");
  await bare(page);
  await shows(page, "CM");
});

test("each sprite has its own pause, flip, speed and choice of what to move", async (t) => {
  const page = await open(t, PLAYING);
  await dropMod(
    page,
    folderOf({
      "a/atlas.xml": atlas["atlas.xml"],
      "a/atlas.png": atlas["atlas.png"],
      "a/twin.xml": atlas["atlas.xml"],
    })("a"),
  );
  await tab(page, "Edit");
  await page.getByRole("combobox", { name: "Move" }).selectOption("This frame");
  await tab(page, "Details");
  await press(page, "Last frame");
  await press(page, "Flip");
  await page.getByLabel("Speed").selectOption("4");
  await choose(page, "twin.xml");
  await button(page, "Pause").waitFor();
  assert.equal(await isPressed(page, "Flip"), false);
  assert.equal(await page.getByLabel("Speed").inputValue(), "1");
  await tab(page, "Edit");
  assert.equal(await page.getByRole("combobox", { name: "Move" }).inputValue(), "animation");
  await tab(page, "Details");
  await choose(page, "atlas.xml");
  await button(page, "Play").waitFor();
  await page.getByRole("status", { name: "Frame" }).getByText("3 / 3").waitFor();
  assert.equal(await isPressed(page, "Flip"), true);
});

test("Close all leaves no outfit, recolour, search or message", async (t) => {
  const page = await open(t);
  const at = folderOf({ ...hero, "notes.txt": "Dear diary" });
  await drop(page, at("hero"), at("notes.txt"));
  await page.getByRole("alert").waitFor();
  await page.getByRole("checkbox", { name: "hero_sword" }).uncheck();
  await page
    .getByLabel(/^Colour of/)
    .first()
    .fill("#ff0000");
  await page
    .getByLabel(/^New colour of/)
    .first()
    .fill("#00ff00");
  await page.getByRole("searchbox").fill("sword");
  await press(page, "Close all");
  await button(page, "Choose files").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
  await drop(page, at("hero"));
  await bare(page);
  await shows(page, "WYYR/BBBB");
  assert.equal(await page.getByRole("searchbox").inputValue(), "");
});

test("a message about a sprite, and its filmstrip, go when another is selected", async (t) => {
  const page = await open(t);
  const at = folderOf({ ...creature, "cut.png": png("RG/BY", 40).subarray(0, 60) });
  await drop(page, at("creature"));
  await eventually(async () => (await letters(page.locator(".film canvas").first())) !== "", true);
  await page
    .locator(".film canvas")
    .first()
    .evaluate((canvas) => (canvas.dataset.old = ""));
  await drop(page, at("cut.png"));
  await page.getByRole("alert").getByText("cut.png could not be shown").waitFor();
  assert.equal(await page.locator(".film canvas[data-old]").count(), 0);
  await choose(page, "creature.sprite");
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("typing goes to the action that it began on", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  await tab(page, "Edit");
  await page.getByLabel("Hitbox x").fill("7");
  // A tap on a row takes no focus from the field in some browsers.
  await page.getByRole("tree").getByText("pop", { exact: true }).dispatchEvent("click");
  await showing(page, "creature.sprite, pop");
  const { bytes } = await saved(page);
  assert.equal(String(bytes), creatureWith(7));
});

test("a field that is being typed in counts as unsaved when the page is left", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(ship)("ship-spr.txt"));
  await tab(page, "Edit");
  await page.getByLabel("Slowdown", { exact: true }).fill("9");
  const asking = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  assert.equal((await asking).type(), "beforeunload");
  await (await asking).dismiss();
  assert.equal(await page.getByLabel("Slowdown", { exact: true }).inputValue(), "9");
});

test("undoing a rename stays on the action", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  await choose(page, "dead");
  await tab(page, "Edit");
  await set(page, "Name", "flat");
  await showing(page, "creature.sprite, flat");
  await press(page, "Undo");
  await showing(page, "creature.sprite, dead");
});

test("a refusal goes when the name is corrected, and Tick all shown only ticks", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  await tab(page, "Edit");
  await press(page, "New action…");
  const dialog = page.getByRole("dialog");
  for (const text of ["-1", "-0"]) {
    await dialog.getByLabel("Find images").fill(text);
    await press(page, "Tick all shown");
  }
  await dialog.getByLabel("Name").fill("dead");
  await press(page, "Add 2 images");
  await dialog.getByText(/already/).waitFor();
  await dialog.getByLabel("Name").fill("dead2");
  await dialog.getByText(/already/).waitFor({ state: "detached" });
});

test("a redo into broken text keeps the last good version", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  await tab(page, "Source");
  await source(page).press("Control+a");
  await page.keyboard.insertText("(");
  const notice = page.getByText("Showing the last good version.");
  await notice.waitFor();
  await press(page, "Undo");
  await notice.waitFor({ state: "detached" });
  await press(page, "Redo");
  await notice.waitFor();
  await showing(page, "creature.sprite, left");
});

test("Save is confirmed outside Edit, and Details says that an idle is repeated", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(psychMod("mod", { zed: {} }))("mod"));
  await tab(page, "Edit");
  await set(page, "Offset x", 4);
  await tab(page, "Details");
  await page.getByText("Once (repeated here)").waitFor();
  await saved(page);
  await page.getByRole("status").getByText("Downloaded zed.json.").waitFor();
});

test("a folder's handle is not asked for until it is saved", async (t) => {
  const page = await open(t);
  await page.evaluate(() => {
    globalThis.asked = 0;
    DataTransferItem.prototype.getAsFileSystemHandle = () => new Promise(() => globalThis.asked++);
    globalThis.showDirectoryPicker = () => Promise.reject(new DOMException("", "AbortError"));
  });
  await drop(page, folderOf(creature)("creature"));
  await tab(page, "Edit");
  await set(page, "Hitbox x", 7);
  assert.equal(await page.evaluate(() => globalThis.asked), 0);
  await press(page, "Save");
  await press(page, "Save in place");
  await page.getByText("Browsers do not allow some, such as Downloads.").waitFor();
  const downloading = page.waitForEvent("download");
  await press(page, "Download a copy");
  assert.equal((await downloading).suggestedFilename(), "creature.sprite");
});

test("a two-step dancer keeps dancing, until a step is chosen", async (t) => {
  const page = await open(t, PLAYING);
  const gf = { animations: { danceLeft: "rest", danceRight: "left" } };
  await drop(page, folderOf(psychMod("mod", { gf }))("mod"));
  await page.getByLabel("Speed").selectOption("0.1");
  await bare(page);
  for (const art of ["BY", "RG", "BY", "RG"]) await shows(page, art);
  await choose(page, "danceRight");
  await button(page, "Play").waitFor();
  await showing(page, "gf.json, danceRight");
  await choose(page, "gf.json");
  await press(page, "1:1");
  for (const art of ["RG", "BY", "RG"]) await shows(page, art);
});

test("a sheet that is cut by a grid can be edited", async (t) => {
  const page = await open(t);
  await drop(page, folderOf({ "tiles.png": png("RG/BY") })("tiles.png"));
  await page.getByLabel("Cell width").fill("1");
  await choose(page, "row 2");
  await tab(page, "Edit");
  await button(page, "Make the sprite").waitFor();
});

test("a legacy Dragonfly file is offered its conversion, and no Fix all", async (t) => {
  const page = await open(t);
  const legacy = "frames 1\nwidth 2\nheight 1\ncolor red\nab\nend\neof\n";
  await drop(page, folderOf({ "old-spr.txt": legacy })("old-spr.txt"));
  await tab(page, "Problems");
  await page.getByText("Confirm each fix with its own button.").waitFor();
  assert.equal(await button(page, "Fix all").count(), 0);
  await press(page, "Convert to the tagged format");
  await page.getByText("No problems found.").waitFor();
  assert.match(String((await saved(page)).bytes), /^<HEADER>\n[^]*<BODY>\nab\nend\n<\/BODY>/);
});
