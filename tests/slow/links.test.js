// Links that open a sprite in the page, and Embed's "Link to this view".

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/build/run.js";
import { button, press } from "../support/editing.js";
import { useElement } from "../support/element.js";
import { zip } from "../support/files.js";
import { bare, eventually, letters, sprites, stage } from "../support/page.js";
import { creature, hero } from "../support/sprites.js";
import { coloursAt, yardMod } from "../support/stages.js";

const open = useElement();
const mounts = { "/app/": join(root, "www/dist") };

/** The page, on a site that also has `files`. */
async function visit(t, query, files) {
  const viewport = { width: 1280, height: 800 };
  const options = { mounts, viewport, reducedMotion: "reduce", serviceWorkers: "block" };
  const page = await open(t, "", files, options);
  await page.goto(`${page.origin}/app/${query}`);
  await page.getByRole("button", { name: "Open files" }).waitFor();
  return page;
}

/** What the link to the page's view says, without the site's origin. */
async function linkOf(page) {
  await press(page, "Embed");
  const link = new URL(await page.getByRole("textbox", { name: "Link to this view" }).inputValue());
  await page.keyboard.press("Escape");
  const pairs = [...link.searchParams].map(([key, it]) => [key, it.replaceAll(page.origin, "")]);
  return Object.fromEntries(pairs);
}

test("a link opens a sprite on its animation, and Embed gives the link back", async (t) => {
  const page = await visit(t, "?src=/creature/creature.sprite&animation=dead", creature);
  await eventually(() => sprites(page), ["creature.sprite"]);
  await bare(page);
  await eventually(() => letters(stage(page)), "YCM/RGB");
  const link = { src: "/creature/creature.sprite", animation: "dead", overlays: "" };
  assert.deepEqual(await linkOf(page), link);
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

test("a link keeps the frame, the direction, the ghost, the overlays and In game", async (t) => {
  const link = {
    ...{ src: "/creature/creature.sprite", animation: "right", frame: "1", reverse: "" },
    ...{ ghost: "dead", "ghost-frame": "1", overlays: "box", view: "game", flip: "" },
  };
  const page = await visit(t, `?${new URLSearchParams(link)}`, creature);
  for (const name of ["In game", "Reverse", "Flip"]) {
    await eventually(() => button(page, name).getAttribute("aria-pressed"), "true");
  }
  assert.match(await page.getByRole("status", { name: "Frame" }).textContent(), /^2 \/ 2/);
  assert.deepEqual(await linkOf(page), link);
});

test("a link keeps the colours, and that no layer is worn", async (t) => {
  const link = {
    ...{ src: "/mod.zip#hero/hero.xml", layers: "", animation: "Standing1", facing: "2" },
    ...{ colours: "ff0000-00ff00", overlays: "" },
  };
  const page = await visit(t, `?${new URLSearchParams(link)}`, { "mod.zip": await zip(hero) });
  await press(page, "1:1");
  await eventually(() => letters(stage(page)), "GGGG/BBBB");
  assert.deepEqual(await linkOf(page), link);
});

test("a link to a stage keeps its characters, its camera and its hidden props", async (t) => {
  const files = { ...yardMod, "a b.zip": await zip(yardMod) };
  for (const base of ["/yard/", "/a%20b.zip#yard/"]) {
    const link = {
      ...{ src: `${base}stages/yard.json`, opponent: "", girlfriend: "" },
      ...{ player: `${base}characters/imp.json`, camera: "player", hide: "0 crate" },
    };
    const page = await visit(t, `?${new URLSearchParams(link)}`, files);
    await eventually(() => button(page, "Follow the player").getAttribute("aria-pressed"), "true");
    // The camera aims 100 left of the player's middle and 100 above it.
    await eventually(() => coloursAt(page, [740, 460]), "G");
    assert.deepEqual(await linkOf(page), link);
  }
});
