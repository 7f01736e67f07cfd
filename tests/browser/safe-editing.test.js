// Editing in an ordinary hand: while the sprite plays, with slips, and with two fingers.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  drag,
  middle,
  press,
  saved,
  set,
  tab,
  touch,
  withHandles,
  zoom,
} from "../support/editing.js";
import { folderOf, png } from "../support/files.js";
import { choose, drop, dropAt, eventually, PHONE, sprites, usePage } from "../support/page.js";
import { atlas, creature, creatureWith, psychMod, ship } from "../support/sprites.js";

const open = usePage();
const PLAYING = { reducedMotion: "no-preference" };
const SHIP = ship["ship-spr.txt"];
const text = async (page, how) => (await saved(page, how)).bytes.toString();
const field = (page, label) => page.getByLabel(label, { exact: true });
const holds = (page, label, value) => eventually(() => field(page, label).inputValue(), value);
const source = (page) => page.getByRole("textbox", { name: /^Text of/ });
const handle = (page, name) => page.getByRole("application", { name });
const target = (page) => page.getByRole("group", { name: "What is edited" });
const frame = (page) => page.getByRole("status", { name: "Frame" }).textContent();
const singer = (more) => psychMod("mod", { amy: { animations: { idle: "rest", ...more } } });

async function edit(page, path) {
  await drop(page, path);
  await tab(page, "Edit");
}

test("art beyond a Dragonfly header is kept, and a cut asks first", async (t) => {
  const page = await open(t);
  const card = (width, height, rows) =>
    `<HEADER>\nframes 1\nwidth ${width}\nheight ${height}\ncolor red\n</HEADER>\n` +
    `<BODY>\n${rows}\nend\n</BODY>\n<FOOTER>\nversion 1\n</FOOTER>\n`;
  await edit(page, folderOf({ "a.txt": card(2, 1, "abcd\nefgh") })("a.txt"));
  await set(page, "Cells across", 3);
  await field(page, "The frame's characters").press("Control+Home");
  await page.keyboard.type("x");
  assert.equal(await text(page), card(3, 2, "xbcd\nefgh"));
  await press(page, "Fit the size to the art");
  await set(page, "Cells across", 3);
  await page.getByText("A size of 3 × 2 cuts off 2 characters of the art.").waitFor();
  await press(page, "Cancel");
  await holds(page, "Cells across", "4");
  await set(page, "Cells across", 3);
  await press(page, "Delete it");
  assert.equal(await text(page), card(3, 2, "xbc\nefg"));
});

test("a field is left alone while the sprite plays, and editing frames pauses", async (t) => {
  const page = await open(t, PLAYING);
  await edit(page, folderOf(ship)("ship-spr.txt"));
  await field(page, "Slowdown").selectText();
  for (const digit of "60") {
    await page.keyboard.type(digit);
    const before = await frame(page);
    await eventually(async () => (await frame(page)) !== before, true);
  }
  await button(page, "Add frame").hover();
  await page.mouse.down();
  await button(page, "Play").waitFor();
  const shown = (await frame(page)).startsWith("1") ? " .#\nend\n" : "###\nend\n";
  await page.mouse.up();
  const expected = SHIP.replace("frames 2", "frames 3").replace("slowdown 5", "slowdown 60");
  assert.equal(await text(page), expected.replace(shown, `${shown}...\nend\n`));
});

test("a player opens in its slot, and Edit names the pose, the file and the slot", async (t) => {
  const page = await open(t);
  const files = singer({ singUP: "left" });
  const path = "mod/characters/amy.json";
  files[path] = files[path].replace("{", '{"_editor_isPlayer": true,');
  await edit(page, folderOf(files)("mod"));
  await choose(page, "singUP");
  await target(page).getByText("Editing singUP in amy.json").waitFor();
  await target(page).getByText("The offsets are for the player's slot.").waitFor();
  await press(page, "Opponent");
  await target(page).getByText("made for the player's slot, but").waitFor();
  await page.getByRole("combobox", { name: "Move" }).selectOption("This frame");
  await target(page).getByText("Editing frame 1 of singUP in art.xml").waitFor();
});

test("after a copy is downloaded, the file can still be saved in place", async (t) => {
  const page = await open(t);
  const disk = await withHandles(page, creature);
  await edit(page, folderOf(creature)("creature"));
  await set(page, "Hitbox x", 5);
  await saved(page);
  await page.getByText("Not saved").waitFor({ state: "detached" });
  assert.ok(await button(page, "Save").isEnabled());
  await drop(page, folderOf(ship)("ship-spr.txt"));
  await set(page, "Slowdown", 9);
  assert.equal((await saved(page)).name, "ship-spr.txt");
  await press(page, "Undo");
  await holds(page, "Slowdown", "5");
  await choose(page, "creature.sprite");
  await set(page, "Hitbox x", 6);
  await press(page, "Save");
  await press(page, "Save in place");
  const expected = creatureWith(6);
  await eventually(() => disk.read("creature/creature.sprite"), expected);
  await eventually(() => button(page, "Save").isDisabled(), true);
});

test("a picture from another folder is the one used, and is saved beside the sprite", async (t) => {
  const page = await open(t);
  const disk = await withHandles(page, creature);
  const others = {
    "left-0.png": png("KK/KK"),
    "left-1.png": creature["creature/left-1.png"],
    "top.png": png("W"),
  };
  await edit(page, folderOf(creature)("creature"));
  await press(page, "New action…");
  await page.getByRole("dialog").getByLabel("Name").fill("hop");
  const choosing = page.waitForEvent("filechooser");
  await press(page, "Open more…");
  await (await choosing).setFiles(Object.keys(others).map(folderOf(others)));
  for (const name of Object.keys(others)) {
    await page.getByRole("checkbox", { name: `${name} from elsewhere` }).check();
  }
  await press(page, "Add 3 images");
  await press(page, "Undo");
  await eventually(() => button(page, "Save").isDisabled(), true);
  await press(page, "Redo");
  await press(page, "Save");
  await press(page, "Save in place");
  await page.getByText(/^Saved /).waitFor();
  const read = (name) => disk.read(`creature/${name}`);
  assert.match(await read("creature.sprite"), /\(images "left-0-2.png" "left-1.png" "top.png"\)/);
  assert.equal(await read("left-0-2.png"), others["left-0.png"].toString("latin1"));
  assert.equal(await read("top.png"), others["top.png"].toString("latin1"));
  assert.equal(await read("left-0.png"), creature["creature/left-0.png"].toString("latin1"));
  assert.equal(await page.locator(".needs").count(), 0);
});

test("Ctrl+Z in a field undoes only its typing, and an emptied file asks", async (t) => {
  const page = await open(t);
  await edit(page, folderOf(ship)("ship-spr.txt"));
  await set(page, "Transparency", "+");
  for (const typed of ["9", ""]) {
    await field(page, "Slowdown").fill(typed);
    await page.keyboard.press("Control+z");
    await holds(page, "Slowdown", "5");
  }
  assert.equal(await text(page), SHIP.replace("transparency .", "transparency +"));
  await tab(page, "Source");
  await source(page).press("Control+a");
  await page.keyboard.press("Delete");
  await press(page, "Save");
  await page.getByRole("dialog", { name: "Save an empty file?" }).waitFor();
  await press(page, "Keep editing");
  await page.getByText("Not saved: ship-spr.txt").waitFor();
});

test("Space plays after a click on a button, and the arrows sing after a tempo", async (t) => {
  const page = await open(t, PLAYING);
  await edit(page, folderOf(singer({ singUP: "left" }))("mod"));
  await press(page, "Play-test");
  await page.keyboard.press("Space");
  await button(page, "Play").waitFor();
  assert.equal(await button(page, "Play-test").getAttribute("aria-pressed"), "true");
  await page.getByLabel("BPM").fill("150");
  await page.keyboard.down("ArrowUp");
  await target(page).getByText("singUP").waitFor();
  await page.keyboard.up("ArrowUp");
  await holds(page, "BPM", "150");
  // A button that was reached by keys is still pressed by Space.
  await page.getByLabel("BPM").press("Tab");
  await page.keyboard.press("Space");
  await eventually(() => button(page, "Play-test").getAttribute("aria-pressed"), "false");
});

for (const [name, files, label, value] of [
  ["Art", singer(), "Offset x", "0"],
  ["Hitbox", creature, "Hitbox x", "1"],
]) {
  test(`on the ${name} handle, two fingers move the view and a tap is not a drag`, async (t) => {
    const page = await open(t, PHONE);
    await edit(page, folderOf(files)(Object.keys(files)[0].split("/")[0]));
    const place = () => middle(handle(page, name));
    const scale = await zoom(page);
    let [x, y] = await place();
    const along = (...fingers) => fingers.map((right) => [x + right, y]);
    // The first finger has dragged far before the second lands.
    const far = Math.ceil(scale) + 10;
    await touch(page, along(0), along(far), along(far, 0), along(far + 20, 20));
    await eventually(async () => (await place())[0] > x + 10, true);
    [x, y] = await place();
    await touch(page, along(-8), along(-8, 8), along(-6, 6), along(-4, 4));
    await eventually(async () => (await zoom(page)) < scale, true);
    await press(page, "1:1");
    await eventually(() => zoom(page), 1);
    [x, y] = await place();
    await touch(page, along(0), along(2), along(6));
    await holds(page, label, value);
    assert.ok(await button(page, "Undo").isDisabled());
    assert.ok(await button(page, "Redo").isDisabled());
    await touch(page, along(0), along(20), along(30));
    await button(page, "Undo").and(page.locator(":enabled")).waitFor();
  });
}

test("a drag during the play-test holds its pose", async (t) => {
  const page = await open(t, { ...PLAYING, before: (page) => page.clock.install() });
  await edit(page, folderOf(singer({ singUP: "left" }))("mod"));
  await press(page, "Play-test");
  await page.keyboard.down("ArrowUp");
  await target(page).getByText("singUP").waitFor();
  const [[x, y], scale] = [await middle(handle(page, "Art")), await zoom(page)];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.keyboard.up("ArrowUp");
  await page.mouse.move(x + scale, y);
  await page.clock.fastForward(3000);
  await page.mouse.move(x + 2 * scale, y);
  await page.mouse.up();
  await page.clock.fastForward(3000);
  await press(page, "Nudge up");
  const { animations } = JSON.parse(await text(page));
  assert.deepEqual(
    animations.map(({ offsets }) => String(offsets)),
    ["0,0", "-2,1"],
  );
});

test("a typed width is kept when a grip is dragged", async (t) => {
  const page = await open(t);
  await edit(page, folderOf(creature)("creature"));
  await field(page, "Hitbox width").fill("5");
  await drag(page, page.locator('.grip[data-sides="0,1"]'), 0, await zoom(page));
  assert.equal(await text(page), creatureWith(1, 0, 5, 3));
});

test("a file dropped on Source only opens, and pasted text goes to its field", async (t) => {
  const page = await open(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await drop(page, folderOf(atlas)("atlas.xml"));
  await tab(page, "Source");
  const { x, y } = await source(page).boundingBox();
  await dropAt(page, [x + 40, y + 30], folderOf(ship)("ship-spr.txt"));
  await source(page).getByText("<HEADER>").waitFor();
  await page.evaluate(
    (bytes) => {
      const picture = new Blob([new Uint8Array(bytes)], { type: "image/png" });
      const item = new ClipboardItem({ "text/plain": "7", "image/png": picture });
      return navigator.clipboard.write([item]);
    },
    [...png("R")],
  );
  await source(page).press("Control+End");
  await page.keyboard.press("Control+v");
  await tab(page, "Edit");
  await field(page, "Slowdown").selectText();
  await page.keyboard.press("Control+v");
  await holds(page, "Slowdown", "7");
  // With the atlas changed too, this would be a zip.
  assert.equal(await text(page), `${SHIP.replace("slowdown 5", "slowdown 7")}7`);
  assert.deepEqual(await sprites(page), ["atlas.xml", "ship-spr.txt"]);
});
