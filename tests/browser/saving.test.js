// Saving, and everything that could lose an edit.

import { unzipSync } from "fflate";
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "../cli/run.js";
import { button, press, saved, set, tab, withHandles } from "../support/editing.js";
import { folderOf, zip } from "../support/files.js";
import { choose, drop, dropMod, eventually, usePage } from "../support/page.js";
import { creature, creatureWith, ship } from "../support/sprites.js";

const open = usePage();
const SHIP = ship["ship-spr.txt"];
const SLOW_SHIP = SHIP.replace("slowdown 5", "slowdown 9");

/** Opens a text sprite and changes its slowdown to 9. */
async function edited(page, path, give = drop) {
  await give(page, path);
  await tab(page, "Edit");
  await set(page, "Slowdown", 9);
}

test("a file in a dropped folder is saved in place, again and again", async (t) => {
  const page = await open(t);
  const disk = await withHandles(page, creature);
  await drop(page, folderOf(creature)("creature"));
  await tab(page, "Edit");
  for (const x of [5, 6]) {
    await page.getByLabel("Hitbox x").fill(String(x));
    await page.keyboard.press("Control+s");
    if (x === 5) await press(page, "Save in place");
    const expected = creatureWith(x);
    await eventually(() => disk.read("creature/creature.sprite"), expected);
    await page.getByText("Saved creature.sprite.").waitFor();
  }
});

test("a UTF-16 file is downloaded as UTF-16", async (t) => {
  const page = await open(t);
  const wide = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
  await page.locator("#pick-files").setInputFiles(folderOf({ ship: wide(SHIP) })("ship"));
  await tab(page, "Edit");
  await set(page, "Slowdown", 9);
  assert.deepEqual(await saved(page, { dropped: false }), { name: "ship", bytes: wide(SLOW_SHIP) });
});

test("several files go in a zip, under the paths that they came with", async (t) => {
  const page = await open(t);
  const files = { "a/one.txt": SHIP, "b/two.txt": SHIP, "b/untouched.txt": SHIP };
  await edited(page, folderOf({ "mod.zip": await zip(files) })("mod.zip"), dropMod);
  await choose(page, "two.txt");
  await set(page, "Slowdown", 9);
  assert.equal(await page.getByRole("img", { name: "Not saved" }).count(), 2);
  const { bytes } = await saved(page, { dropped: false });
  const reopened = inspect(folderOf({ "a.zip": bytes })(), "a.zip");
  assert.deepEqual(
    reopened.map(({ path, diagnostics }) => [path, diagnostics]),
    [
      ["a.zip/a/one.txt", []],
      ["a.zip/b/two.txt", []],
    ],
  );
  const entries = Object.entries(unzipSync(bytes));
  assert.deepEqual(
    entries.map(([path, bytes]) => [path, Buffer.from(bytes).toString()]),
    [
      ["a/one.txt", SLOW_SHIP],
      ["b/two.txt", SLOW_SHIP],
    ],
  );
});

test("a file that did not decode is overwritten only on the user's word, with its bytes", async (t) => {
  const page = await open(t);
  const latin = (text) => text.replace("###", "#\xAF#");
  const files = { "a.txt": Buffer.from(latin(SHIP), "latin1") };
  const disk = await withHandles(page, files);
  await edited(page, folderOf(files)("a.txt"));
  await press(page, "Save");
  await page.getByText("could not be read as text").waitFor();
  await press(page, "Cancel");
  assert.equal(await disk.read("a.txt"), latin(SHIP));
  await press(page, "Save");
  await press(page, "Overwrite");
  await eventually(() => disk.read("a.txt"), latin(SLOW_SHIP));
});

test("a file that another program changed is not overwritten unasked", async (t) => {
  const page = await open(t);
  const disk = await withHandles(page, ship);
  await edited(page, folderOf(ship)("ship-spr.txt"));
  await disk.write("ship-spr.txt", "theirs");
  assert.equal((await saved(page)).bytes.toString(), SLOW_SHIP);
  assert.equal(await disk.read("ship-spr.txt"), "theirs");
});

test("a failed save says so and keeps the edit", async (t) => {
  const page = await open(t);
  await withHandles(page, ship);
  await edited(page, folderOf(ship)("ship-spr.txt"));
  await page.evaluate(async () =>
    (await navigator.storage.getDirectory()).removeEntry("ship-spr.txt"),
  );
  await press(page, "Save");
  await page.getByRole("dialog", { name: "The save failed" }).waitFor();
  await press(page, "Keep editing");
  assert.equal((await saved(page)).bytes.toString(), SLOW_SHIP);
});

test("dropping the file again asks first", async (t) => {
  const page = await open(t);
  const path = folderOf(ship)("ship-spr.txt");
  await edited(page, path);
  await drop(page, path);
  await press(page, "Keep my edits");
  assert.equal(await page.getByLabel("Slowdown", { exact: true }).inputValue(), "9");
  await drop(page, path);
  await press(page, "Replace them");
  await eventually(() => page.getByLabel("Slowdown", { exact: true }).inputValue(), "5");
  assert.ok(await button(page, "Undo").isDisabled());
});

test("closing the sprite or leaving the page asks first", async (t) => {
  const page = await open(t);
  await edited(page, folderOf(ship)("ship-spr.txt"));
  await press(page, "Close all");
  await press(page, "Keep editing");
  const asking = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  const dialog = await asking;
  assert.equal(dialog.type(), "beforeunload");
  await dialog.dismiss();
  await press(page, "Close all");
  await press(page, "Close anyway");
  await page.getByRole("button", { name: "Choose files" }).waitFor();
});
