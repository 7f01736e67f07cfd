// Whatever fails, there is a message, and the page carries on with its unsaved edits.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { saved, set, tab } from "../support/editing.js";
import { folderOf, png, zip } from "../support/files.js";
import {
  bare,
  choose,
  drop,
  eventually,
  letters,
  sprites,
  stage,
  usePage,
} from "../support/page.js";
import { atlas, creature, CREATURE_SPRITE } from "../support/sprites.js";

// A restart makes its instance synchronously, which Chromium allows up to 8 MB. Only the quick
// build is larger.
const open = usePage(["--enable-features=WebAssemblyUnlimitedSyncCompilation"]);
const message = (page, text) => page.getByRole("alert").getByText(text).waitFor();

/** Opens the page with an unsaved edit, and gives what checks that it plays and can be saved. */
async function withEdit(t, options) {
  const page = await open(t, options);
  await drop(page, folderOf(creature)("creature"));
  await tab(page, "Edit");
  await set(page, "Rate (fps)", 3);
  await tab(page, "Details");
  const isIntact = async () => {
    await choose(page, "creature.sprite");
    await bare(page);
    await eventually(() => letters(stage(page)), "RGB/YCM");
    // The mirror and the flip had the same rate, so they follow.
    const expected = CREATURE_SPRITE.replace("(images", "(fps 3) (images").replaceAll(
      "(fps 10)",
      "(fps 3)",
    );
    assert.equal((await saved(page)).bytes.toString(), expected);
  };
  return [page, isIntact];
}

const TRAPS = /RuntimeError|previous W(asm|ASM) instance/;

test("a zip that breaks off, and one with a spoilt entry", async (t) => {
  const [page, isIntact] = await withEdit(t);
  const whole = await zip(atlas);
  const spoilt = Buffer.from(whole);
  spoilt[whole.indexOf("atlas.png") + 70] ^= 0xff;
  const at = folderOf({ "short.zip": whole.subarray(0, 200), "spoilt.zip": spoilt });
  await drop(page, at("short.zip"));
  await message(page, /short\.zip was not opened/);
  await drop(page, at("spoilt.zip"));
  await page.getByRole("heading", { name: "atlas.xml" }).waitFor();
  await tab(page, "Problems");
  await page.getByText(/"atlas\.png" cannot be read/).waitFor();
  await isIntact();
});

test("an image that breaks off, and one that vanishes after the drop", async (t) => {
  const [page, isIntact] = await withEdit(t);
  const actions = ["a", "b"].map(
    (name) => `(action (name "${name}") (images "a.png" "${name}2.png"))`,
  );
  const files = { "x/x.sprite": `(supertux-sprite ${actions.join(" ")})`, "x/a.png": png("R") };
  const at = folderOf({
    ...files,
    "x/a2.png": png("G"),
    "x/b2.png": png("B"),
    "cut.png": png("RG/BY", 40).subarray(0, 60),
  });
  await drop(page, at("cut.png"));
  await message(page, /cut\.png could not be shown/);
  await drop(page, at("x"));
  await page.getByRole("heading", { name: "x.sprite" }).waitFor();
  rmSync(at("x/b2.png"));
  await choose(page, "b");
  await message(page, /b2\.png could not be shown/);
  await isIntact();
});

test("a lost canvas context", async (t) => {
  const [page, isIntact] = await withEdit(t);
  await bare(page);
  await stage(page).evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextlost"));
  });
  await message(page, /dropped the picture/);
  await stage(page).dispatchEvent("contextrestored");
  await eventually(() => letters(stage(page)), "RGB/YCM");
  assert.equal(await page.getByRole("alert").count(), 0);
  await page.getByRole("button", { name: "Overlays" }).blur();
  await isIntact();
});

test("a request that stalls", async (t) => {
  const before = async (page) => {
    await page.clock.install();
    await page.route("**/jellyfish-spr.txt", () => undefined);
  };
  const [page, isIntact] = await withEdit(t, { before });
  await page.getByRole("button", { name: "Samples" }).click();
  await page.getByRole("button", { name: "Dragonfly" }).click();
  const said = page.getByText(/sent nothing of the file for 30 seconds/).first();
  await eventually(() => page.clock.fastForward(31_000).then(() => said.isVisible()), true);
  await isIntact();
});

test("a trap in the core", async (t) => {
  const [page, isIntact] = await withEdit(t, { tolerates: TRAPS });
  // This unwinds through the core as a trap does, and leaves what it had borrowed locked.
  await stage(page).evaluate((canvas) => {
    canvas.getContext("2d").clearRect = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.getByRole("button", { name: "Next frame" }).click();
  await message(page, /has started again\. Your edits are kept/);
  await isIntact();
});

test("a file that traps the core every time is left out", async (t) => {
  const [page, isIntact] = await withEdit(t, { tolerates: TRAPS });
  // The core hands this name to the browser, which here fails as a trap would.
  await page.evaluate(() => {
    const { decode } = TextDecoder.prototype;
    TextDecoder.prototype.decode = function (...args) {
      const text = decode.apply(this, args);
      if (text === "poison") throw new WebAssembly.RuntimeError("unreachable");
      return text;
    };
  });
  await drop(
    page,
    folderOf({ "bad.sprite": CREATURE_SPRITE.replace("pop", "poison") })("bad.sprite"),
  );
  await message(page, /fails on bad\.sprite, so that has been left out/);
  assert.deepEqual(await sprites(page), ["creature.sprite"]);
  await isIntact();
});
