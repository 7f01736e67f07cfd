// Every flow by keyboard alone: each control is reached with Tab, and shows that it has the focus.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button } from "../support/editing.js";
import { folderOf } from "../support/files.js";
import { eventually, usePage } from "../support/page.js";
import { atlas, ATLAS_XML, creature, CREATURE_SPRITE } from "../support/sprites.js";

const open = usePage();

const MOST_STOPS = 90;

const hasFocus = (element) => element === document.activeElement;

/** Presses Tab until `control` has the focus, and then `keys`. */
async function reach(control, ...keys) {
  const { keyboard } = control.page();
  for (let stops = 0; !(await control.evaluate(hasFocus)); stops++) {
    assert.ok(stops < MOST_STOPS, `Tab never reaches ${control}`);
    await keyboard.press("Tab");
  }
  const isMarked = (element) =>
    element.isContentEditable ||
    [element, element.parentElement, ...element.querySelectorAll(".cursor")].some(
      (it) => getComputedStyle(it).outlineStyle !== "none",
    );
  assert.ok(await control.evaluate(isMarked), `${control} does not show its focus`);
  for (const key of keys) await keyboard.press(key);
}

async function pick(page, name, files) {
  const choosing = page.waitForEvent("filechooser");
  await reach(button(page, name), "Enter");
  await (await choosing).setFiles(files);
}

async function goToTab(page, name) {
  const selected = page.getByRole("tab", { selected: true });
  await reach(selected);
  while (!(await selected.textContent()).startsWith(name)) await page.keyboard.press("ArrowRight");
}

async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFileSync(await download.path());
}

const save = async (page) => String(await downloaded(page, () => page.keyboard.press("Control+s")));

test("open, play, nudge, save, export and embed an atlas", async (t) => {
  const page = await open(t);
  const at = folderOf(atlas);
  await pick(page, "Open files", [at("atlas.xml"), at("atlas.png")]);
  await reach(button(page, "Play"), "Enter");
  await reach(button(page, "Pause"), "Enter", "End");
  await page.getByRole("status", { name: "Frame" }).getByText("3 / 3").waitFor();
  await reach(page.getByRole("tree"), "ArrowDown");
  await page.getByRole("treeitem", { name: /idle miss/, selected: true }).waitFor();

  await goToTab(page, "Edit");
  await reach(page.getByRole("application", { name: "Art" }), "ArrowLeft");
  await page.getByRole("img", { name: "Not saved" }).waitFor();
  assert.equal(await save(page), ATLAS_XML.replace('frameX="-2"', 'frameX="-1"'));

  const dialog = page.getByRole("dialog");
  await reach(button(page, "Export"), "Enter");
  await reach(dialog.getByRole("radio", { checked: true }), "ArrowRight");
  const image = await downloaded(page, () => reach(button(dialog, "Export"), "Enter"));
  assert.equal(image.toString("latin1", 1, 4), "PNG");
  await page.keyboard.press("Escape");
  await eventually(() => button(page, "Export").evaluate(hasFocus), true);

  await reach(button(page, "Embed"), "Enter");
  await reach(dialog.getByRole("checkbox", { name: "Controls" }), "Space");
  const snippet = dialog.getByRole("textbox", { name: "Snippet" });
  await eventually(async () => /autoplay alt=/.test(await snippet.inputValue()), true);
  await reach(button(dialog, "Copy snippet"), "Enter");
  await dialog.getByText(/^(Copied|Selected)/).waitFor();
});

test("give a SuperTux creature an action and a hitbox", async (t) => {
  const page = await open(t);
  await pick(page, "Open folder", folderOf(creature)("creature"));
  await goToTab(page, "Edit");
  await reach(button(page, "New action…"), "Enter");
  await reach(page.getByRole("dialog").getByLabel("Name"), "Control+a", "h", "o", "p");
  await reach(page.getByRole("checkbox", { name: "left-1.png" }), "Space");
  await reach(button(page, "Add 1 image"), "Enter");
  await reach(page.getByRole("application", { name: "Hitbox" }), "ArrowDown");
  await reach(page.getByLabel("Hitbox width"), "Control+a", "1", "Enter");
  const added = '\n\n  (action (name "hop") (fps 10) (hitbox 1 1 1 2) (images "left-1.png")))\n';
  assert.equal(await save(page), CREATURE_SPRITE.replace(/\)\n$/, added));
});

test("fix a Dragonfly sprite, with the buttons and in its text", async (t) => {
  const page = await open(t);
  await pick(page, "Open files", folderOf({ "a.txt": "1\n3\n2\n4\nRed\nabc\nd\n" })("a.txt"));
  await goToTab(page, "Problems");
  await reach(button(page, "Fix all"), "Enter");
  await page.getByText("No problems found.").waitFor();
  await goToTab(page, "Source");
  await reach(page.getByRole("textbox", { name: /^Text of/ }), "Control+End", "ArrowLeft");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("x");
  // The editor does not keep the focus to itself.
  await reach(button(page, "Save"));
  const bytes = await downloaded(page, () => page.keyboard.press("Enter"));
  assert.equal(String(bytes), "1\n3\n2\n4\nred\nabc\nd x\n");
});
