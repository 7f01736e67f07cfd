// Making a sprite sheet in the page, and editing an atlas's frames.

import assert from "node:assert/strict";
import { test } from "node:test";
import { unzipSync } from "fflate";
import UPNG from "upng-js";
import { pack } from "../../dist/node.js";
import { reload, stored } from "../support/drafts.js";
import { button, press, saved, set, tab, withHandles } from "../support/editing.js";
import { folderOf, png } from "../support/files.js";
import { bare, drop, eventually, letters, PHONE, stage, usePage } from "../support/page.js";

const open = usePage();
const shows = (page, art) => eventually(() => letters(stage(page)), art);
const draftCount = async (page) => (await stored(page, "drafts")).length;

async function pick(page, name, ...paths) {
  const choosing = page.waitForEvent("filechooser");
  await press(page, name);
  await (await choosing).setFiles(paths);
}

test("dropped folders of frames become a sheet, which outlasts a reload and is saved", async (t) => {
  const at = folderOf({
    "hero/idle/1.png": png("RG/BY"),
    "hero/idle/2.png": png("GG/BY"),
    "hero/walk/walk (1).png": png("CC"),
    "hero/walk/walk (2).png": png("M"),
  });
  const page = await open(t);
  await drop(page, at("hero"));
  await press(page, "Sprite sheet");
  await page.getByText(/walk \(2\)\.png is 1×1, but/).waitFor();
  await page.getByLabel("Anchor").selectOption("top-left");
  await set(page, "Name for walk", "run");
  await press(page, "Pack");
  await page.getByText("Packed 4 frames.").waitFor();

  await eventually(() => draftCount(page), 1);
  await reload(page);
  await press(page, "Restore");
  await page.getByText("Restored hero.xml.").waitFor();
  await bare(page);
  await shows(page, "RG/BY");
  const { name, bytes } = await saved(page, { dropped: false });
  const files = unzipSync(bytes);
  assert.deepEqual(
    [name, Object.keys(files).sort()],
    ["hero.zip", ["hero sheet/hero.png", "hero sheet/hero.xml"]],
  );
  const names = Buffer.from(files["hero sheet/hero.xml"])
    .toString()
    .match(/(?<= name=")\w+/g);
  assert.deepEqual(names, ["idle0000", "idle0001", "run0000", "run0001"]);
  await eventually(() => draftCount(page), 0);
});

test("an animated image is called that, and is packed on a phone", async (t) => {
  const frames = [0xff0000ff, 0xff00ff00].map((pixel) => new Uint32Array(256).fill(pixel).buffer);
  const at = folderOf({ "blink.png": Buffer.from(UPNG.encode(frames, 16, 16, 0, [100, 200])) });
  const page = await open(t, PHONE);
  await press(page, "New");
  await press(page, "Sprite sheet");
  await pick(page, "Choose images", at("blink.png"));
  await page.getByText("3 frames · 16 × 16 · 10 fps").waitFor();
  await page.getByText(/This image is animated, and only the first of its 2 frames/).waitFor();
  await press(page, "Pack");
  await page.getByText('Play "blink" at 10 fps.').waitFor();
  await press(page, "Show the sheet");
  await page.getByRole("img", { name: "blink.xml, blink" }).waitFor();
});

test("a frame's edit and its sheet are undone, kept as a draft and saved together", async (t) => {
  const packed = await pack({ "a1.png": png("RR/RR"), "a2.png": png("GG/GG") }, { name: "x" });
  const read = async (file) => [`mod/${file.name}`, Buffer.from(await file.arrayBuffer())];
  const files = Object.fromEntries(await Promise.all(packed.files.map(read)));
  const at = folderOf({ ...files, "new.png": png("BB/BY") });
  const page = await open(t);
  await drop(page, at("mod"));
  await tab(page, "Edit");
  await bare(page);
  await pick(page, "Replace…", at("new.png"));
  await shows(page, "BB/BY");
  await press(page, "Later");
  await page.getByText("Frame 2 of 2").waitFor();
  await shows(page, "BB/BY");
  await page.keyboard.press("Control+z");
  await shows(page, "GG/GG");
  await page.keyboard.press("Control+z");
  await press(page, "Previous frame");
  await shows(page, "RR/RR");
  assert.ok(await button(page, "Save").isDisabled());
  await page.keyboard.press("Control+y");
  await shows(page, "BB/BY");

  // Only the sheet differs from what is saved.
  await eventually(() => draftCount(page), 1);
  await reload(page);
  const disk = await withHandles(page, files);
  await press(page, "Restore");
  await page.getByText("Restored x.xml.").waitFor();
  await bare(page);
  await shows(page, "BB/BY");
  await press(page, "Save");
  await press(page, "Save in place");
  await page.getByText("Saved x.png.").waitFor();
  assert.notEqual(await disk.read("mod/x.png"), files["mod/x.png"].toString("latin1"));
});
