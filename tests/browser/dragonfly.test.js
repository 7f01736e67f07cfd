// Drawing Dragonfly sprites, starting them, and their game's window.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, drag, press, saved, set, tab, touch } from "../support/editing.js";
import { folderOf, png } from "../support/files.js";
import { drop, eventually, PHONE, usePage } from "../support/page.js";

const open = usePage();
const keys = (page) => page.getByLabel("The frame's characters");
const tool = (page, name) => page.getByRole("group", { name: "Tools" }).getByText(name).click();

/** The frames of the sprite that shows, with `;` between rows. It saves a copy to read them. */
async function frames(page) {
  const { bytes } = await saved(page, { dropped: false });
  const body = /<BODY>\n(.*)\nend\n<\/BODY>/s.exec(String(bytes))[1];
  return body.split("\nend\n").map((frame) => frame.replaceAll("\n", ";"));
}

/** Gives the middle of a cell, for a sprite of this size. */
async function cells(page, width, height) {
  const box = await page.locator(".paper").boundingBox();
  return (row, column) => [
    box.x + ((column + 0.5) * box.width) / width,
    box.y + ((row + 0.5) * box.height) / height,
  ];
}

async function start(page, from) {
  await press(page, "New");
  await press(page, "Dragonfly sprite");
  await page.getByLabel(from, { exact: true }).check();
}

test("a sprite is drawn by mouse and keyboard, a stroke is one step, and it is mirrored", async (t) => {
  const page = await open(t);
  await start(page, "Nothing");
  await page.getByLabel("File name").fill("hero-right-spr.txt");
  await press(page, "Start drawing");
  await eventually(() => keys(page).evaluate((it) => it === document.activeElement), true);
  await page.keyboard.type("(o>");
  const at = await cells(page, 8, 3);
  const stroke = async (from, to) => {
    await page.mouse.move(...at(...from));
    await page.mouse.down();
    await page.mouse.move(...at(...to), { steps: 5 });
    await page.mouse.up();
  };
  await tool(page, "Box");
  await stroke([0, 4], [2, 7]);
  await tool(page, "Brush");
  await stroke([1, 0], [1, 7]);
  await page.keyboard.press("Control+z");
  await tool(page, "Select");
  await stroke([0, 0], [0, 2]);
  await stroke([0, 1], [1, 1]);
  await tool(page, "Line");
  for (const key of ["Control+End", "Home", "Enter", "ArrowRight", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await press(page, "Make the outside transparent");
  assert.deepEqual(await frames(page), ["####+--+;(o>#|  |;---#+--+"]);
  await press(page, "Mirrored copy");
  await press(page, "Make the copy");
  await page.getByText("Not saved: hero-left-spr.txt").waitFor();
  assert.deepEqual(await frames(page), ["+--+####;|  |#<o);+--+#---"]);

  await press(page, "In game");
  await page.getByLabel("Add a sprite").selectOption("hero-right-spr.txt");
  const right = page.getByRole("application", { name: "hero-right-spr.txt" });
  const { width } = await right.boundingBox();
  await drag(page, right, (-18 * width) / 8, 0);
  await page.getByText("hero-right-spr.txt goes 1.5 cells past the left edge.").waitFor();
  await press(page, "Size and positions");
  await set(page, "Window columns", 7);
  await page.getByText("hero-left-spr.txt is 8 cells wide, but the window is only 7.").waitFor();
});

test("a phone types with its own keyboard, draws with one finger and zooms with two", async (t) => {
  const page = await open(t, PHONE);
  await start(page, "Nothing");
  await press(page, "Start drawing");
  await button(page, "Brush").waitFor();
  const at = await cells(page, 8, 3);
  const [x, y] = at(1, 2);
  // The right half of a cell is still that cell.
  await page.touchscreen.tap(x + 0.4 * (at(1, 3)[0] - x), y);
  const session = await page.context().newCDPSession(page);
  for (const text of ["h", "he", "hey", "hi"]) {
    const end = text.length;
    await session.send("Input.imeSetComposition", { text, selectionStart: end, selectionEnd: end });
  }
  await session.send("Input.insertText", { text: "hi" });
  await page.keyboard.insertText("!");
  await page.keyboard.insertText("?");
  // Android names no key for Backspace.
  await page.evaluate(() => document.execCommand("delete"));
  await tool(page, "Brush");
  assert.equal(await keys(page).getAttribute("inputmode"), "none");
  await touch(page, [at(0, 0)], [at(0, 2)], [at(0, 3)]);
  const zoom = () => page.getByRole("status", { name: "Zoom", includeHidden: true }).textContent();
  const before = await zoom();
  await touch(page, [at(2, 1)], [at(2, 3)], [at(2, 3), at(2, 5)], [at(2, 1), at(2, 7)]);
  await eventually(async () => (await zoom()) !== before, true);
  assert.deepEqual(await frames(page), ["****    ;  hi!   ;        "]);
});

test("a sprite starts from dropped art with substitutes, from words and from a picture", async (t) => {
  const page = await open(t);
  const at = folderOf({ "door.txt": "┌─┐\r\n│★│\r\n", "dot.png": png("R.R/RRR") });
  await drop(page, at("door.txt"));
  await press(page, "Use as ASCII art");
  await page.getByLabel("In place of ★").fill("o");
  await press(page, "Start drawing");
  await page.getByText("Not saved: door-spr.txt").waitFor();
  assert.deepEqual(await frames(page), ["+-+;|o|"]);

  await start(page, "Words");
  await page.getByRole("textbox", { name: "Words" }).fill("1");
  await page.getByLabel("Wide letters").uncheck();
  await press(page, "Start drawing");
  await page.getByText("Not saved: new-spr.txt").waitFor();
  assert.deepEqual(await frames(page), [" @ ;@@ ; @ ; @ ;@@@"]);

  await start(page, "Nothing");
  await drop(page, at("dot.png"));
  await page.getByText("From dot.png.").waitFor();
  await page.getByRole("dialog").getByLabel("Cells across").fill("6");
  await page.keyboard.press("Tab");
  await page.getByText("6 × 2 cells.").waitFor();
  await press(page, "Start drawing");
  await page.getByText("Not saved: dot-spr.txt").waitFor();
  assert.deepEqual(await frames(page), ["@@##@@;@@@@@@"]);
});

test("an unknown colour is fixed by choosing one", async (t) => {
  const page = await open(t);
  await drop(page, folderOf({ "a.txt": "1\n1\n1\n4\norange\nx\n" })("a.txt"));
  await tab(page, "Problems");
  await press(page, "Use red");
  await page.getByText("No problems found.").waitFor();
  assert.equal(String((await saved(page)).bytes), "1\n1\n1\n4\nred\nx\n");
});
