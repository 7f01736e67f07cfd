import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { press, set, tab } from "../support/editing.js";
import { folderOf, png } from "../support/files.js";
import { drawn, drop, eventually, stage, usePage } from "../support/page.js";

const openPage = usePage();

const snail = (fps = 10, y = 0) => ({
  "snail.sprite": `(supertux-sprite
    (action (name "left") (fps ${fps}) (hitbox 0 ${y} 8 8) (images "a.png" "b.png")))`,
  "a.png": png("R", 8),
  "b.png": png("G", 8),
});
const changes = (page) => page.locator(".compare-changes button span").allTextContents();
const canvas = (page, name) => page.getByRole("dialog").getByRole("img", { name });

/** The colour in the middle of what a side draws. */
async function colour(page, name) {
  const { width, height, pixels } = await drawn(canvas(page, name));
  const at = 4 * ((height >> 1) * width + (width >> 1));
  return ["red", "green", "blue"][[0, 1, 2].findIndex((channel) => pixels[at + channel] > 200)];
}
const colours = async (page) => [await colour(page, "Before"), await colour(page, "After")];

test("an edit is compared with the saved file, on one clock", async (t) => {
  const [page, at] = [await openPage(t), folderOf(snail())];
  await drop(page, at());
  await press(page, "Compare");
  await page.getByText("There is no other version of this sprite yet").waitFor();
  await page.keyboard.press("Escape");
  await tab(page, "Edit");
  await set(page, "Rate (fps)", "5");
  await press(page, "Compare");
  await eventually(() => changes(page), ["Slowed down from 10 to 5 fps"]);
  // At 150 ms, frames of 100 ms are at the second, and frames of 200 ms still at the first.
  await page.getByRole("dialog").getByLabel("Time").fill("150");
  await eventually(() => colours(page), ["green", "red"]);
  await press(page, "Swap");
  await eventually(() => changes(page), ["Sped up from 5 to 10 fps"]);
});

test("art that is dropped again is compared with how it was", async (t) => {
  const [page, at] = [await openPage(t), folderOf(snail())];
  await drop(page, at());
  await eventually(async () => (await drawn(stage(page))).width > 0, true);
  await press(page, "Compare");
  await page.locator(".compare-ways[aria-busy=false]").waitFor();
  await page.keyboard.press("Escape");
  writeFileSync(at("a.png"), png("B", 8));
  await drop(page, at());
  await page.getByText(/^Updated /).waitFor();
  await press(page, "Compare");
  await eventually(() => changes(page), ["64 pixels changed in frame 1"]);
  await eventually(() => colours(page), ["red", "blue"]);
});

test("two open copies share a camera", async (t) => {
  const [page, old, fresh] = [await openPage(t), folderOf(snail()), folderOf(snail(10, 6))];
  await drop(page, old());
  await stage(page).waitFor();
  await drop(page, fresh());
  await eventually(
    () => page.locator(".details dd").nth(1).textContent(),
    fresh().split(/[/\\]/).at(-1),
  );
  await press(page, "Compare");
  await eventually(async () => (await changes(page)).at(-1), "Raised by 6 px");
  // Each draws its 8 px of art and its hitbox, which in the new one reaches 6 px lower.
  const [before, after] = [await drawn(canvas(page, "Before")), await drawn(canvas(page, "After"))];
  assert.ok(after.top < before.top);
  assert.equal(after.top + after.height, before.top + before.height);
});
