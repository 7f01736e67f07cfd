// The page's Embed dialog, and the links that it opens.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/build/run.js";
import { canvas, fired, useElement } from "../support/element.js";
import { folderOf, png, zip } from "../support/files.js";
import { bare, choose, drop, eventually, letters, sprites, stage } from "../support/page.js";
import { ATLAS_XML, creature, hero } from "../support/sprites.js";

const open = useElement();
const mounts = { "/app/": join(root, "www/dist") };

/** The page, on a site that also has `files`. */
async function visit(t, query, files) {
  const viewport = { width: 1280, height: 800 };
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(t, "", files, { mounts, viewport, permissions, reducedMotion: "reduce" });
  await page.goto(`${page.origin}/app/${query}`);
  await page.getByRole("button", { name: "Open files" }).waitFor();
  return page;
}

/** Copies the snippet, and opens it on a site of `files`. */
async function embed(t, page, files, folder) {
  await page.getByRole("button", { name: "Embed" }).click();
  await page.getByLabel("Controls").uncheck();
  await page.getByLabel("Autoplay").uncheck();
  await page.getByLabel("Script address").fill("/dist/element.js");
  if (folder) await page.getByLabel("Sprite folder").fill(folder);
  await page.getByRole("button", { name: "Copy snippet" }).click();
  await page.getByText("Copied").waitFor();
  const site = await open(t, await page.evaluate(() => navigator.clipboard.readText()), files);
  await fired(site, "load");
  return site;
}

test("the snippet shows what the stage does, whatever the names hold", async (t) => {
  const name = 'say "<hi>" & go';
  const files = {
    "my #1.xml": ATLAS_XML.replace("idle0002", "say &quot;&lt;hi>&quot; &amp; go0"),
    "other name.png": png("WWWWW/WRGBW/WYCMW/WWWWW"),
  };
  const page = await visit(t, "");
  await drop(page, ...Object.keys(files).map(folderOf(files)));
  await choose(page, name);
  await bare(page);
  await eventually(() => letters(stage(page)), "BGR/MCY");
  const uploaded = Object.entries(files).map(([path, it]) => [`art/${path}`, it]);
  const site = await embed(t, page, Object.fromEntries(uploaded), "art");
  assert.equal(await letters(canvas(site)), "BGR/MCY");
});

test("a sprite from a zip is embedded from that zip, with its layers", async (t) => {
  const files = { "mod.zip": await zip(hero) };
  const page = await visit(t, "");
  await drop(page, folderOf(files)("mod.zip"));
  await choose(page, "Walking");
  await bare(page);
  assert.equal(await letters(canvas(await embed(t, page, files))), "WYYR/CCCC");
});

test("a link opens a sprite on its animation, and Embed gives the link back", async (t) => {
  const page = await visit(t, "?src=/creature/creature.sprite&animation=dead", creature);
  await eventually(() => sprites(page), ["creature.sprite"]);
  await bare(page);
  await eventually(() => letters(stage(page)), "YCM/RGB");
  await page.getByRole("button", { name: "Embed" }).click();
  const link = new URL(await page.getByRole("textbox", { name: "Link to this view" }).inputValue());
  assert.deepEqual(Object.fromEntries(link.searchParams), {
    src: `${page.origin}/creature/creature.sprite`,
    animation: "dead",
  });
});

test("a link can name layers and a facing, loose or in a zip", async (t) => {
  const files = { ...hero, "mod.zip": await zip(hero) };
  for (const query of [
    "?src=/hero/hero.xml&layers=/hero/hero_sword.xml&facing=6",
    "?src=/mod.zip%23hero.xml&layers=%23hero_sword.xml&facing=6",
  ]) {
    const page = await visit(t, query, files);
    await bare(page);
    await eventually(() => letters(stage(page)), "WWRR/GBBB");
  }
});

test("a link that leads nowhere says so", async (t) => {
  const gone = await visit(t, "?src=/gone.xml");
  await gone.getByText(/could not be opened.*gone\.xml was not found/).waitFor();
  const odd = await visit(t, "?src=/creature/creature.sprite&animation=fly", creature);
  await odd.getByText('no animation "fly"').waitFor();
});
