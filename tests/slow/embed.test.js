// The page's Embed dialog.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/build/run.js";
import { canvas, element, fired, useElement } from "../support/element.js";
import { downloadEmbed, visitEmbed } from "../support/embed.js";
import { folderOf, png, zip } from "../support/files.js";
import { bare, choose, drop, eventually, letters, stage } from "../support/page.js";
import { ATLAS_XML, hero, ship } from "../support/sprites.js";

const open = useElement();
const mounts = { "/app/": join(root, "www/dist") };

async function visit(t) {
  const viewport = { width: 1280, height: 800 };
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(t, "", {}, { mounts, viewport, permissions, reducedMotion: "reduce" });
  await page.goto(`${page.origin}/app/`);
  await page.getByRole("button", { name: "Open files" }).waitFor();
  return page;
}

/** Downloads an embed without controls, and opens it. Gives that page and the files. */
async function embed(t, page, choose) {
  await page.getByRole("button", { name: "Embed" }).click();
  await page.getByLabel("Controls").uncheck();
  await choose?.();
  const files = await downloadEmbed(page);
  const site = await visitEmbed(t, page, files);
  await fired(site, "load");
  // A WeiNGINE sprite asks for a west image to learn whether it is mirrored.
  assert.deepEqual(
    [...site.asked].filter((it) => !(it in files) && !it.endsWith("/4_0001.png")),
    [],
  );
  return { site, files, own: Object.keys(files).filter((name) => name.startsWith("sprites/")) };
}

test("the download shows what the viewport does, whatever the names hold", async (t) => {
  const name = 'say "<hi>" & go';
  const files = {
    "my #1? 100%25.xml": ATLAS_XML.replace("idle0002", "say &quot;&lt;hi>&quot; &amp; go0"),
    "other name.png": png("WWWWW/WRGBW/WYCMW/WWWWW"),
  };
  const page = await visit(t);
  await drop(page, ...Object.keys(files).map(folderOf(files)));
  await choose(page, name);
  const made = await embed(t, page, () => page.getByLabel("Uploaded to").fill("/art"));
  assert.equal(await letters(canvas(made.site)), "BGR/MCY");
  assert.deepEqual(made.site.unused(), []);
  assert.ok("spritescope/element-crop.js" in made.files);
  assert.ok(!Object.keys(made.files).some((it) => /formats|stages|woff/.test(it)));

  await page.getByRole("button", { name: "Copy snippet" }).click();
  await page.getByText("Copied").waitFor();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(Buffer.from(made.files["snippet.txt"]).toString(), `${snippet}\n`);
  const moved = Object.entries(made.files).map(([path, it]) => [`art/${path}`, it]);
  const elsewhere = await open(t, snippet, Object.fromEntries(moved));
  await fired(elsewhere, "load");
  assert.equal(await letters(canvas(elsewhere)), "BGR/MCY");
});

test("it has unsaved edits, and files under the letter case and accents asked for", async (t) => {
  const text = (image) => `(supertux-sprite (action (name "a") (images "${image}")))`;
  const files = {
    "m/cafe\u0301.sprite": text("old.png"),
    "m/old.png": png("K"),
    "m/Art/E\u0301te\u0301.PNG": png("RGB/YCM"),
  };
  const page = await visit(t);
  await drop(page, folderOf(files)("m"));
  await choose(page, "caf\u00e9.sprite");
  await page.getByRole("tab", { name: "Source" }).click();
  await page.locator(".cm-content").fill(text("art/e\u0301te\u0301.png"));
  await bare(page);
  await eventually(() => letters(stage(page)), "RGB/YCM");
  const { site, own } = await embed(t, page, () => page.getByText("unsaved edits").waitFor());
  assert.equal(await letters(canvas(site)), "RGB/YCM");
  assert.deepEqual(own, [
    "sprites/caf\u00e9/art/e\u0301te\u0301.png",
    "sprites/caf\u00e9/caf\u00e9.sprite",
  ]);
});

test("a sprite from a zip comes with its layers, and only the chosen animation", async (t) => {
  const page = await visit(t);
  await drop(page, folderOf({ "mod.zip": await zip(hero) })("mod.zip"));
  await choose(page, "Walking");
  const { site, own } = await embed(t, page, async () => {
    await page.getByText("Animations: all 2").click();
    await page.getByRole("button", { name: "Only Walking" }).click();
  });
  assert.equal(await letters(canvas(site)), "WYYR/CCCC");
  assert.equal(own.filter((name) => name.endsWith("_0002.png")).length, 15);
  assert.ok(!own.includes("sprites/hero/hero/8_0001.png"));
});

test("numbered images, text sprites and stages bring what the element fetches for them", async (t) => {
  const run = { "run/a1.png": png("RG"), "run/a2.png": png("BY") };
  let page = await visit(t);
  await drop(page, folderOf(run)("run"));
  await stage(page).waitFor();
  const frames = await embed(t, page, () => page.getByLabel("Crop to the art").check());
  assert.equal(await element(frames.site).evaluate((it) => it.frameCount), 2);

  page = await visit(t);
  await drop(page, folderOf(ship)("ship-spr.txt"));
  assert.ok((await embed(t, page)).site.asked.has("spritescope/cells.woff2"));

  page = await visit(t);
  await page.getByRole("button", { name: /Stage/ }).first().click();
  await stage(page).waitFor();
  await page.getByRole("button", { name: "Embed" }).click();
  const files = await downloadEmbed(page);
  const site = await visitEmbed(t, page, files);
  await fired(site, "load");
  assert.equal(await element(site).evaluate((it) => it.error), null);
  assert.match(await element(site).getAttribute("opponent"), /\/boombox\.json$/);
  assert.deepEqual(site.unused(), []);
});
