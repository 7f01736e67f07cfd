// Finding things, following a link, and going back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, press, tab } from "../support/editing.js";
import { folderOf, zip } from "../support/files.js";
import { choose, drop, dropMod, eventually, sprites, stage, usePage } from "../support/page.js";
import { atlas, creature, ship, wholeMod } from "../support/sprites.js";

const open = usePage();
const SHIP = ship["ship-spr.txt"];

test("search puts the very name first, and namesakes show the folder that differs", async (t) => {
  const page = await open(t);
  const names = ["bf-mod/a.txt", "old-bf.txt", "bf-car.txt", "one/x/bf.txt", "two/x/bf.txt"];
  await drop(page, folderOf(Object.fromEntries(names.map((it) => [`m/${it}`, SHIP])))("m"));
  await page.getByRole("searchbox").fill("bf");
  await eventually(() => sprites(page), ["bf.txt", "bf.txt", "bf-car.txt", "old-bf.txt", "a.txt"]);
  const folders = await page.locator('[aria-level="1"] .row-text > small').allTextContents();
  assert.deepEqual(folders, ["one/x", "two/x", "m", "m", "bf-mod"]);
});

test("Back goes from a sprite to its mod and then the first screen, and Forward returns", async (t) => {
  const page = await open(t);
  await dropMod(page, folderOf(wholeMod("mod"))("mod"));
  await choose(page, "zed.json");
  await page.getByRole("img", { name: /^zed\.json/ }).waitFor();
  await page.goBack();
  await page.locator(".mod-tile").first().waitFor();
  await page.goBack();
  await button(page, "Choose files").waitFor();
  await page.goForward();
  await page.locator(".mod-tile").first().waitFor();
  await page.goForward();
  await page.getByRole("img", { name: /^zed\.json/ }).waitFor();
});

test("a link keeps its prefix, rate and speed, and names a sprite in a zip by its #", async (t) => {
  const page = await open(t);
  const body = Buffer.from(await zip({ ...creature, ...atlas, "a-spr.txt": SHIP }));
  await page.route("**/mod.zip", (route) => route.fulfill({ body }));
  const query = "frame-prefix=idle0&frame-indices=2,0&fps=7&speed=1.5&flip=false&loop=false";
  await page.goto(`${page.url()}?${query}&src=mod.zip#atlas.xml`);
  await page.getByRole("img", { name: "atlas.xml, Asked: idle0" }).waitFor();
  assert.match(await page.getByRole("status", { name: "Frame" }).textContent(), /^1 \/ 2/);
  assert.equal(await page.getByLabel("fps").inputValue(), "7");
  assert.equal(await page.getByLabel("Speed").inputValue(), "1.5");
  for (const name of ["Flip", "Loop"]) {
    assert.equal(await button(page, name).getAttribute("aria-pressed"), "false");
  }
});

test("a problem leads to its column", async (t) => {
  const page = await open(t);
  const text = atlas["atlas.xml"].replace('x="1"', 'x="one"');
  await drop(page, folderOf({ ...atlas, "atlas.xml": text })());
  await stage(page).waitFor();
  await tab(page, "Problems");
  await page.locator(".problem").first().click();
  const source = page.getByRole("textbox", { name: /^Text of/ });
  await eventually(() => source.evaluate((it) => it === document.activeElement), true);
  await page.keyboard.type("!");
  assert.match(await source.textContent(), /x="!one"/);
});

test("the first screen shows its samples as stills until their files arrive", async (t) => {
  const waiting = [];
  const before = (page) => page.route("**/samples/**", (route) => waiting.push(route));
  const page = await open(t, { before });
  const still = page.locator(".card img").first();
  await eventually(() => still.evaluate((it) => it.naturalWidth > 0), true);
  assert.ok(await still.isVisible());
  await page.unroute("**/samples/**");
  await Promise.allSettled(waiting.map((route) => route.continue()));
  await still.waitFor({ state: "hidden" });
  await Promise.all([page.waitForEvent("filechooser"), press(page, /^Check a mod/)]);
});
