// `spritescope serve`, with the page following saves made by another program.

import assert from "node:assert/strict";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { launchChromium } from "../../tools/build/chromium.js";
import { startServing } from "../cli/run.js";
import { folderOf, png, zip } from "../support/files.js";
import { bare, choose, eventually, letters, sprites, stage } from "../support/page.js";
import { atlas, creature, CREATURE_SPRITE, hero, ship } from "../support/sprites.js";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser?.close());

async function open(t, folder, ...args) {
  const server = await startServing(t, folder, ...args);
  const page = await browser.newPage({ reducedMotion: "reduce" });
  const [faults, fetched] = [[], []];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => fetched.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(server.url.href);
  return { page, server, fetched, shows: (art) => eventually(() => letters(stage(page)), art) };
}

test("a saved image or definition is shown, keeping the animation and zoom", async (t) => {
  const at = folderOf(creature);
  const { page, shows } = await open(t, at());
  await bare(page);
  await choose(page, "right");
  await shows("BGR/MCY");

  writeFileSync(at("creature/left-0.png"), png("KKW/RGB"));
  await shows("WKK/BGR");
  // As editors save: a new file takes the place of the old.
  writeFileSync(at("creature/draft"), CREATURE_SPRITE.replace("mirror-action", "flip-action"));
  renameSync(at("creature/draft"), at("creature/creature.sprite"));
  await shows("RGB/KKW");
});

test("saving another sprite lists it and leaves the stage alone", async (t) => {
  const at = folderOf(creature);
  const { page, shows } = await open(t, at());
  await bare(page);
  await choose(page, "right");
  await shows("BGR/MCY");

  mkdirSync(at("a new #1 100% é"));
  for (const [name, content] of Object.entries(atlas)) {
    writeFileSync(at(`a new #1 100% é/${name}`), content);
  }
  await eventually(() => sprites(page), ["atlas.xml", "creature.sprite"]);
  await shows("BGR/MCY");
  rmSync(at("a new #1 100% é"), { recursive: true });
  await eventually(() => sprites(page), ["creature.sprite"]);
  await shows("BGR/MCY");
});

test("a deleted image is reported until it is back", async (t) => {
  const at = folderOf(creature);
  const { page } = await open(t, at(), "creature/creature.sprite");
  await page.getByRole("tab", { name: /Problems/ }).click();
  const problem = page.getByText('the image "left-1.png" is missing', { exact: false });
  rmSync(at("creature/left-1.png"));
  await problem.first().waitFor();
  writeFileSync(at("creature/left-1.png"), png("RR"));
  await problem.first().waitFor({ state: "detached" });
});

test("edits made in the page outlive a save or a deletion on disk", async (t) => {
  const at = folderOf(creature);
  const { page } = await open(t, at());
  await page.getByRole("tab", { name: "Source" }).click();
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText("; mine");
  await page.getByRole("button", { name: /^Save/ }).first().waitFor();

  writeFileSync(at("creature/creature.sprite"), `; theirs\n${CREATURE_SPRITE}`);
  await page.getByRole("button", { name: "Keep my edits" }).click();
  rmSync(at("creature/creature.sprite"));
  writeFileSync(at("ship-spr.txt"), ship["ship-spr.txt"]);
  await eventually(async () => (await sprites(page)).length, 2);
  assert.match(await page.locator(".cm-content").textContent(), /^\(supertux-sprite.*; mine$/);
});

test("images are fetched only when they are shown", async (t) => {
  const { page, fetched, shows } = await open(t, folderOf(hero)());
  await bare(page);
  await shows("WYYR/BBBB");
  const images = fetched.filter((url) => /\/live\/.*png$/.test(url));
  assert.ok(images.length > 0);
  assert.deepEqual(
    images.filter((url) => !url.includes("/2_")),
    [],
  );
});

test("a zip is followed, and --assets supplies its images", async (t) => {
  const { "creature/creature.sprite": sprite, ...images } = creature;
  const at = folderOf({ "mod.zip": await zip({ "mod/creature.sprite": sprite }), ...images });
  const { page, shows } = await open(t, at(), "mod.zip", "--assets", "creature");
  await bare(page);
  await shows("RGB/YCM");
  assert.deepEqual(await sprites(page), ["creature.sprite"]);
  const swapped = sprite.replace("left-0.png", "left-1.png");
  writeFileSync(at("mod.zip"), await zip({ "mod/creature.sprite": swapped }));
  await shows("BBB/WWW");
  writeFileSync(at("creature/left-1.png"), png("KKK/GGG"));
  await shows("KKK/GGG");
});

test("the page says that the server stopped, and catches up when it is back", async (t) => {
  const at = folderOf(creature);
  const { page, server } = await open(t, at());
  await eventually(() => sprites(page), ["creature.sprite"]);
  await server.stop();
  await page.getByText("The server has stopped").waitFor();
  writeFileSync(at("ship-spr.txt"), ship["ship-spr.txt"]);
  await startServing(t, at(), "--port", server.url.port);
  await eventually(async () => (await sprites(page)).sort(), ["creature.sprite", "ship-spr.txt"]);
  assert.equal(await page.getByText("The server has stopped").count(), 0);
});
