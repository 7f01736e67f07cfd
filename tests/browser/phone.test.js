// The page on a small touch screen, upright and on its side.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, middle, tab } from "../support/editing.js";
import { folderOf } from "../support/files.js";
import { drop, eventually, PHONE, stage, usePage } from "../support/page.js";
import { creature, psychCharacter, psychMod } from "../support/sprites.js";

const open = usePage();
const animations = { idle: "rest", singLEFT: "left", singLEFTmiss: "oops" };

/** Its animations loop, so that a miss lasts. */
function singer() {
  const looping = psychCharacter({ animations }).replaceAll('"loop":false', '"loop":true');
  return folderOf({ ...psychMod("mod", {}), "mod/characters/amy.json": looping })("mod");
}

/** The names of the controls that are cut by the screen's edge or lie under something else. */
function outOfReach(page, selector) {
  return page.locator(selector).evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { left, top, right, bottom, width } = control.getBoundingClientRect();
        const ends = [left + 4, right - 4].map((x) => document.elementFromPoint(x, top + 8));
        return width > 0 && (bottom > innerHeight || !ends.every((it) => control.contains(it)));
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );
}

for (const [width, height] of [
  [360, 640],
  [844, 390],
]) {
  test(`at ${width}×${height}, the art and every control are in sight`, async (t) => {
    const page = await open(t, { ...PHONE, viewport: { width, height } });
    await drop(page, singer());
    await stage(page).waitFor();
    for (const name of ["Details", "Edit", "Source"]) {
      await tab(page, name);
      const controls = ":is(.header, .toolbar, .transport, .tabs, .change-bar) button";
      assert.deepEqual(await outOfReach(page, controls), [], name);
      const art = await stage(page).boundingBox();
      assert.ok(art.y >= 0 && art.height >= height / 4, `${name}: ${JSON.stringify(art)}`);
    }
    // Eleven lines of text.
    assert.ok((await page.locator(".source").boundingBox()).height >= 220);
    await tab(page, "Sheet");
    await page.getByRole("tabpanel").getByRole("button", { name: "Fit" }).waitFor();
    await tab(page, "Details");
    await button(page, "Overlays").tap();
    assert.deepEqual(await outOfReach(page, ".menu-body label"), []);
  });
}

test("a finger can miss a note, and hold Nudge to repeat it", async (t) => {
  const page = await open(t, PHONE);
  await drop(page, singer());
  await tab(page, "Edit");
  const session = await page.context().newCDPSession(page);
  const hold = async (control) => {
    await control.scrollIntoViewIfNeeded();
    const [x, y] = await middle(control);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  };
  const offset = async () => Number(await page.getByLabel("Offset x").inputValue());
  await hold(button(page, "Nudge right"));
  // An offset is taken from the position, so moving right lowers it.
  await eventually(async () => (await offset()) <= -3, true);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await button(page, "Undo").tap();
  await eventually(offset, 0);

  await button(page, "Play-test").tap();
  await page.getByLabel("BPM").fill("1");
  await button(page, "Miss").tap();
  await hold(button(page, "Sing left"));
  await page.getByRole("img", { name: "amy.json, singLEFTmiss" }).waitFor();
});

test("a small hitbox is not covered by its grips", async (t) => {
  const page = await open(t, PHONE);
  await drop(page, folderOf(creature)("creature"));
  await tab(page, "Edit");
  await button(page, "1:1").tap();
  const hitbox = page.getByRole("application", { name: /^Hitbox/ });
  await eventually(async () => (await hitbox.boundingBox()).width <= 2, true);
  const under = await page.evaluate(
    ([x, y]) => document.elementFromPoint(x, y).className,
    await middle(hitbox),
  );
  assert.equal(under, "handle hitbox");
});

test("Check a mod asks for files on a phone, so that a zip can be picked", async (t) => {
  const page = await open(t, PHONE);
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: /^Check a mod/ }).tap();
  assert.equal(await (await choosing).element().getAttribute("webkitdirectory"), null);
});
