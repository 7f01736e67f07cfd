// Making a SuperTux and a WeiNGINE sprite, and seeing each as its game shows it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, press, saved, set, tab } from "../support/editing.js";
import { folderOf, png } from "../support/files.js";
import { choose, drop, eventually, PHONE, stage, usePage } from "../support/page.js";
import { hero } from "../support/sprites.js";

const open = usePage();
async function make(page) {
  await page.getByRole("dialog").getByRole("button", { name: "Make the sprite" }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}
const value = (page, label) => page.getByLabel(label, { exact: true }).inputValue();

/** The bounds of the canvas's pixels that have a colour: left, top, right and bottom. */
function boundsOf(page, colour) {
  return stage(page).evaluate((canvas, colour) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let bounds;
    for (let at = 0; at < data.length / 4; at++) {
      if (!colour.every((own, channel) => data[4 * at + channel] === own)) continue;
      const [x, y] = [at % width, Math.floor(at / width)];
      bounds = [
        Math.min(x, bounds?.[0] ?? x),
        bounds?.[1] ?? y,
        Math.max(x + 1, bounds?.[2] ?? 0),
        y + 1,
      ];
    }
    return bounds;
  }, colour);
}

test("a strip becomes a badguy whose mirror follows it, and which stands on the floor", async (t) => {
  const page = await open(t);
  // Cells of 16×12, whose art is 8×8 at 0, 4. The last is empty.
  const strip = png("......../RR..RR../RR..RR../......../GG....../GG......", 4);
  await drop(page, folderOf({ "imp/imp.png": strip })("imp"));
  await press(page, "SuperTux sprite");
  await page.getByLabel("Name of row 2").fill("flat");
  await page.getByText("Leaves out 1 empty cell.").waitFor();
  await page.getByLabel("Frames as").selectOption("regions");
  await make(page);
  await set(page, "Hitbox width", 6);
  await set(page, "Repeat from frame", 2);
  await press(page, "Share hitbox…");
  await page.getByRole("checkbox", { name: "flat" }).check();
  await press(page, "Share with 1 action");
  await choose(page, "right");
  await eventually(() => value(page, "Hitbox x"), "10");
  assert.equal(await value(page, "Repeat from frame"), "2");

  await press(page, "All hitboxes");
  await press(page, "6 × 8 at 0, 4: left, flat");
  await eventually(() => value(page, "Name"), "left");
  await press(page, "Overlays");
  for (const name of ["Origin", "Hitbox"]) await page.getByRole("checkbox", { name }).uncheck();
  await press(page, "In game");
  await button(page, "Walk").waitFor();
  await press(page, "1:1");
  const gap = async () => {
    const [art, snow] = [await boundsOf(page, [255, 0, 0]), await boundsOf(page, [246, 250, 255])];
    return snow?.[1] - art?.[3];
  };
  await eventually(gap, 0);
  await set(page, "Hitbox height", 11);
  await eventually(gap, 3);
  await page.getByLabel("Beside").selectOption({ label: "Itself" });
  await page.getByLabel("Its action").selectOption("flat");
  await eventually(async () => !!(await boundsOf(page, [0, 255, 0])), true);

  const text = (await saved(page)).bytes.toString().replace(/\s+/g, " ");
  assert.ok(
    text.includes(
      '(name "flat") (fps 10) (hitbox 0 4 6 8) (regions (region "imp.png" 0 12 16 12))',
    ),
    text,
  );
  assert.ok(text.includes('(hitbox 10 4 6 11) (loop-frame 2) (mirror-action "left")'), text);
});

test("Walk goes from a standing action to the one that walks", async (t) => {
  const page = await open(t);
  const names = ["big-stand-right", "big-walk-left", "big-walk-right"];
  const actions = names.map((name) => `(action (name "${name}") (images "a.png"))`);
  const files = { "a.sprite": `(supertux-sprite ${actions.join(" ")})`, "a.png": png("R", 8) };
  await drop(page, folderOf(files)());
  await tab(page, "Edit");
  await press(page, "In game");
  await press(page, "Walk");
  await eventually(() => value(page, "Name"), "big-walk-right");
});

test("rendered frames become a creature whose layers follow it, on a phone", async (t) => {
  const page = await open(t, PHONE);
  const frames = Object.entries(hero).filter(([path]) => path.endsWith(".png"));
  await drop(page, folderOf(Object.fromEntries(frames))("hero"));
  await press(page, "Make a sprite…");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^WeiNGINE sprite/ })
    .click();
  await page.getByText("2 frames, 5 facings, 4 × 2 px. Facings 7, 4 and 1 are mirrored.").waitFor();
  for (const name of ["Frame 1", "Frame 1"]) await press(page, name);
  await page.getByText("Standing1 is frames 1 to 1.").waitFor();
  await press(page, "Add an action");
  await make(page);
  await set(page, "Centre x", 1);
  await set(page, "Name", "Standing");
  await press(page, "In game");
  await press(page, "Walk");
  await eventually(() => value(page, "Name"), "Walking");

  // The sword lies on the body's first pixel only while their centres agree.
  const swordIsWorn = async () =>
    (await boundsOf(page, [255, 255, 255]))?.[0] - (await boundsOf(page, [0, 255, 255]))?.[0];
  await press(page, "All facings");
  await press(page, "Overlays");
  for (const name of ["Origin", "Foot circle"])
    await page.getByRole("checkbox", { name }).uncheck();
  await page.keyboard.press("Escape");
  await eventually(swordIsWorn, 0);
  for (const name of ["Undo", "Undo"]) await page.getByRole("button", { name }).click();
  await eventually(() => value(page, "Centre x"), "2");
  await eventually(swordIsWorn, 0);
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());

  await tab(page, "Library");
  await choose(page, "hero_sword.xml");
  await tab(page, "Source");
  const source = await page.getByRole("textbox", { name: /^Text of/ }).innerText();
  assert.match(
    source,
    /image="hero_sword\/DIRECTION_FRAME.png"\s+action="Standing1 1 1" fps="10"\s+action="Walking 2 2"/,
  );
  assert.match(source, /cx="2"/);
});
