// Making, porting and aligning a Funkin' character in the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { findings } from "../cli/run.js";
import { drawings, plantedOffset, unalignedMod } from "../support/drawings.js";
import { button, press, saved, tab } from "../support/editing.js";
import { COLOURS, folderOf, png } from "../support/files.js";
import { drop, eventually, PHONE, stage, usePage } from "../support/page.js";

const open = usePage();

/** The top left corner of what the viewport shows in one colour, or null if it shows none. */
function cornerOf(page, letter) {
  return stage(page).evaluate((canvas, colour) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const first = new Uint32Array(data.buffer).indexOf(
      new Uint32Array(Uint8Array.from(colour).buffer)[0],
    );
    return first < 0 ? null : [first % width, Math.floor(first / width)];
  }, COLOURS[letter]);
}

/** Presses the dialog's button for a zip, and unpacks that into a folder. */
async function downloaded(page) {
  const downloading = page.waitForEvent("download");
  await press(page, "Download zip");
  const files = unzipSync(readFileSync(await (await downloading).path()));
  return { paths: Object.keys(files).sort(), folder: folderOf(files) };
}

test("by touch, a folder of PNGs becomes a character that sings on a stage", async (t) => {
  const page = await open(t, PHONE);
  const dialog = page.getByRole("dialog");
  const choose = async (name, files) => {
    const choosing = page.waitForEvent("filechooser");
    await dialog.getByRole("button", { name }).tap();
    await (await choosing).setFiles(files);
  };
  await page.getByRole("button", { name: /^Make a character/ }).tap();
  await choose("Choose a folder", folderOf(drawings("kit", { up: "jump" }))("kit"));
  await dialog.getByText("No art for singUP.").waitFor();
  assert.equal(await dialog.getByLabel("Pose for left").inputValue(), "singLEFT");
  await dialog.getByLabel("Pose for idle").selectOption("Leave out");
  await dialog.getByText(/There is no idle/).waitFor();
  await dialog.getByLabel("Pose for idle").selectOption("idle");
  await dialog.getByLabel("Pose for jump").selectOption("singUP");
  await dialog.getByText("5 poses").waitFor();
  await dialog.getByRole("radio", { name: "Codename" }).tap();
  await dialog.getByRole("radio", { name: "Player" }).tap();
  assert.ok(await dialog.getByLabel("Make the missing miss poses").isChecked());
  await choose("Use pictures", folderOf({ "face.png": png("YY/KK", 75) })("face.png"));
  assert.ok(await dialog.evaluate((it) => it.scrollWidth <= it.clientWidth));
  await button(page, "Make character").tap();
  await dialog.getByText("kit is ready for Codename.").waitFor();

  const { paths, folder } = await downloaded(page);
  assert.deepEqual(paths, [
    "kit-codename/data/characters/kit.xml",
    "kit-codename/data/config/modpack.ini",
    "kit-codename/images/characters/kit.png",
    "kit-codename/images/characters/kit.xml",
    "kit-codename/images/icons/kit.png",
  ]);
  const { errors, warnings } = findings(folder(), ".");
  assert.deepEqual([errors, warnings], [0, 0]);
  assert.match(readFileSync(folder(paths[0]), "utf8"), /singUPmiss/);

  await dialog.getByRole("button", { name: "Show on a stage" }).tap();
  await page.getByRole("region", { name: "Characters" }).waitFor();
  await eventually(async () => (await cornerOf(page, "G")) !== null, true);
  await button(page, "Play-test").tap();
  const session = await page.context().newCDPSession(page);
  for (const [lane, body] of Object.entries({ left: "B", down: "Y", up: "C", right: "M" })) {
    const { x, y } = await button(page, `Sing ${lane}`).boundingBox();
    const touchPoints = [{ x: x + 10, y: y + 10 }];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await eventually(async () => (await cornerOf(page, body)) !== null, true);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
});

test("frames dropped on the dialog are used, and an anchor lines up mixed sizes", async (t) => {
  const page = await open(t);
  const dialog = page.getByRole("dialog");
  await page.getByRole("button", { name: /^Make a character/ }).click();
  await dialog.getByText(/^Choose or drop/).waitFor();
  await drop(page, folderOf({ ...drawings("kit"), "kit/idle0003.png": png("G", 20) })("kit"));
  await dialog.getByText(/idle0003\.png is 20×20, but/).waitFor();
  assert.ok(await button(page, "Make character").isDisabled());
  await dialog.getByLabel("Anchor").selectOption("bottom");
  await dialog.getByText("5 poses").waitFor();
  await press(page, "Make character");
  await dialog.getByText("kit is ready for Psych.").waitFor();
  const { folder } = await downloaded(page);
  assert.match(readFileSync(folder("kit-psych/images/characters/kit.xml"), "utf8"), /idle0002/);
});

test("aligning can leave a pose out and is one undo step, and the result can be ported", async (t) => {
  const page = await open(t);
  const dialog = page.getByRole("dialog");
  await drop(page, folderOf(unalignedMod())("mod"));
  await tab(page, "Edit");
  await press(page, "Align automatically…");
  await dialog.getByLabel("singUP").uncheck();
  await press(page, "Move 3 poses");
  await page.getByText("Aligned 3 poses.").waitFor();
  await press(page, "Undo");
  assert.ok(await button(page, "Undo").isDisabled());
  await press(page, "Redo");
  const { animations } = JSON.parse((await saved(page)).bytes);
  assert.deepEqual(
    animations.map(({ offsets }) => offsets),
    ["idle", "left", "down", "idle", "right"].map(plantedOffset),
  );
  await press(page, "Align automatically…");
  await dialog.getByText("Already in place: singLEFT, singDOWN, singRIGHT.").waitFor();
  await press(page, "Move 1 pose");

  await press(page, "Port, turn or shrink…");
  await dialog.getByRole("radio", { name: "V-Slice" }).check();
  await dialog.getByRole("radiogroup", { name: "New slot" }).getByLabel("Player").check();
  await dialog.getByLabel("Sheet size").selectOption("0.5");
  await press(page, "Make a copy");
  await dialog.getByText("kit is ready for V-Slice.").waitFor();
  await dialog.getByRole("button", { name: "Edit" }).click();
  await page.getByText("The offsets are for the player's slot.").waitFor();
  await press(page, "Align automatically…");
  await dialog.getByText(/^Already in place: (sing\w+, ){3,}/).waitFor();
});
