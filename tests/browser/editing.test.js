// Each format's job, from the drop to the saved file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { button, drag, press, saved, set, tab, zoom } from "../support/editing.js";
import { folderOf, png } from "../support/files.js";
import {
  bare,
  choose,
  drawn,
  drop,
  eventually,
  letters,
  PHONE,
  sprites,
  stage,
  usePage,
} from "../support/page.js";
import { atlas, ATLAS_XML, creature, CREATURE_SPRITE, hero, ship } from "../support/sprites.js";

const open = usePage();
const text = async (page, how) => (await saved(page, how)).bytes.toString();
const source = (page) => page.getByRole("textbox", { name: /^Text of/ });
const handle = (page, name) => page.getByRole("application", { name });

test("a SuperTux creature gets a new action, a mirror of it and another hitbox", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  await tab(page, "Edit");
  await set(page, "Name", "west");
  await press(page, "New action…");
  await page.getByRole("dialog").getByLabel("Name").fill("hop-left");
  await page.getByRole("checkbox", { name: "left-1.png" }).check();
  await page.getByRole("checkbox", { name: "left-0.png" }).check();
  await press(page, "Add 2 images");
  await set(page, "Rate (fps)", 6);
  const scale = await zoom(page);
  await drag(page, handle(page, "Hitbox"), -scale, scale);
  await drag(page, page.locator('.grip[data-sides="1,1"]'), -scale, scale);
  await press(page, "Move left-0.png earlier");
  await press(page, "Mirror");
  const added = `

  (action (name "hop-left") (fps 6) (hitbox 0 1 1 3) (images "left-0.png" "left-1.png"))

  (action (name "hop-right") (fps 6) (hitbox 2 1 1 3) (mirror-action "hop-left")))\n`;
  const expected = CREATURE_SPRITE.replaceAll('"left"', '"west"').replace(/\)\n$/, added);
  assert.equal(await text(page), expected);
  await page.getByText("Not saved").waitFor({ state: "detached" });
});

test("the art stays still while its hitbox is dragged, and one undo takes the drag back", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  await bare(page);
  await press(page, "Fit");
  await tab(page, "Edit");
  const before = await drawn(stage(page));
  await drag(page, handle(page, "Hitbox"), 2 * (await zoom(page)), 0);
  assert.equal(await page.getByLabel("Hitbox x").inputValue(), "3");
  assert.deepEqual(await drawn(stage(page)), before);
  await page.keyboard.press("Control+z");
  await eventually(() => page.getByLabel("Hitbox x").inputValue(), "1");
  assert.ok(await button(page, "Save").isDisabled());
});

test("dropped images become a SuperTux sprite", async (t) => {
  const page = await open(t);
  await drop(page, folderOf({ "bat/fly1.png": png("RG"), "bat/fly2.png": png("GR") })("bat"));
  await tab(page, "Edit");
  await press(page, "Make the sprite");
  await eventually(() => sprites(page), ["bat.sprite"]);
  const { name, bytes } = await saved(page);
  assert.equal(name, "bat.sprite");
  assert.equal(
    bytes.toString().replace(/\s+/g, " "),
    '(supertux-sprite (action (name "default") (fps 10) (hitbox 0 0 2 1) (images "fly1.png" "fly2.png"))) ',
  );
});

test("an atlas's frame is nudged by keys and by a drag", async (t) => {
  const page = await open(t);
  const at = folderOf(atlas);
  await drop(page, at("atlas.xml"), at("atlas.png"));
  await choose(page, "idle miss");
  await tab(page, "Edit");
  await page.getByRole("combobox", { name: "Move" }).selectOption("This frame");
  await drag(page, handle(page, "Art"), 0, -3 * (await zoom(page)));
  for (const key of ["Shift+ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  assert.equal(await text(page), ATLAS_XML.replace('"-2" frameY="-1"', '"-11" frameY="2"'));
});

test("a Psych character is aligned over a ghost and given an animation", async (t) => {
  const page = await open(t);
  const entry = (name, prefix, offsets) =>
    `{"anim": "${name}", "name": "${prefix}", "fps": 24, "loop": false, "offsets": [${offsets}], "indices": []}`;
  const json = (...entries) =>
    `{"image": "atlas", "scale": 1, "position": [0, 0], "animations": [\r\n${entries.join(",\r\n")}\r\n]}`;
  const idle = entry("idle", "idle0", "0, 0");
  const files = { "m/characters/bf.json": json(idle, entry("singUP", "idle miss", "4, 0")) };
  for (const [name, content] of Object.entries(atlas)) files[`m/images/${name}`] = content;
  await drop(page, folderOf(files)("m"));
  await choose(page, "singUP");
  await tab(page, "Edit");
  await page.getByRole("combobox", { name: "Ghost" }).selectOption("idle");
  await drag(page, handle(page, "Art"), 2 * (await zoom(page)), 0);
  await page.keyboard.press("Shift+ArrowUp");
  await press(page, "Add from a prefix…");
  await page.getByLabel("Name").fill("hey");
  await page.getByLabel("Prefix").fill("idle");
  await page.getByText("4 frames: idle0000, idle miss0000, idle0001, idle0002").waitFor();
  await page.getByLabel("Prefix").fill("idle0");
  await press(page, "Add");
  const expected = json(idle, entry("singUP", "idle miss", "2, 10"), entry("hey", "idle0", "0, 0"));
  assert.equal(await text(page), expected);
});

test("nudging an animation does not restart it", async (t) => {
  const page = await open(t);
  const at = folderOf(atlas);
  await drop(page, at("atlas.xml"), at("atlas.png"));
  await tab(page, "Edit");
  await press(page, "Last frame");
  await page.getByLabel("Speed").selectOption("0.1");
  await set(page, "fps", 0.5);
  await press(page, "Last frame");
  await press(page, "Play");
  await press(page, "Nudge down");
  await page.getByRole("img", { name: "Not saved" }).waitFor();
  assert.match(await page.getByRole("status", { name: "Frame" }).textContent(), /^3 \/ 3/);
  assert.ok(await button(page, "Pause").isVisible());
});

test("a Dragonfly sprite is typed into, recoloured and given a frame", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(ship)("ship-spr.txt"));
  await tab(page, "Edit");
  await page.getByLabel("The frame's characters").focus();
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("<=>>x");
  await page.keyboard.press("Backspace");
  await press(page, "Duplicate");
  await page.getByLabel("Colour").selectOption("Cyan");
  await set(page, "Slowdown", 2);
  await set(page, "Transparency", "");
  assert.equal(
    await text(page),
    "<HEADER>\nframes 3\nwidth 5\nheight 1\ncolor cyan\nslowdown 2\n</HEADER>\n" +
      "<BODY>\n<=>>.\nend\n<=>>.\nend\n###..\nend\n</BODY>\n<FOOTER>\nversion 1\n</FOOTER>\n",
  );
});

test("a new Dragonfly sprite is drawn on a phone and saved in the simple dialect", async (t) => {
  const page = await open(t, PHONE);
  await press(page, "New");
  await press(page, "Dragonfly sprite");
  await set(page, "Cells across", 2);
  await set(page, "Cells down", 1);
  await press(page, "Start drawing");
  await page.getByLabel("The frame's characters").focus();
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("ab\nc");
  await press(page, "Convert to simple");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  assert.equal(await text(page, { dropped: false }), "1\n2\n2\n5\nwhite\nab\nc \n");
});

test("a WeiNGINE centre is dragged, and a range and a rate are set", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(hero)("hero"));
  await choose(page, "Walking");
  await tab(page, "Edit");
  await drag(page, handle(page, "Centre"), await zoom(page), 0);
  await set(page, "Frames first", 1);
  await set(page, "Rate (fps)", 4);
  const actions = 'action="Standing1 1 1" fps="10" action="Walking 1 2" fps="4"';
  // The layers follow the body.
  const files = unzipSync((await saved(page)).bytes);
  for (const path of ["hero/hero.xml", "hero/hero_sword.xml", "hero/hero_shield.xml"]) {
    const expected = hero[path].replace(/action=.*fps="10"/, actions).replace('cx="2"', 'cx="3"');
    assert.equal(Buffer.from(files[path]).toString(), expected);
  }
});

test("problems are fixed one by one or all at once, and the file keeps its line ends", async (t) => {
  const page = await open(t);
  await drop(page, folderOf({ "a.txt": "\uFEFF1\r\n3\r\n2\r\n4\r\nRed\r\nabc\r\nd\r\n" })("a.txt"));
  await tab(page, "Problems");
  await page.getByRole("button", { name: "Add spaces to the rows" }).click();
  await page.getByText("2 of 2 can be fixed").waitFor();
  await press(page, "Fix all");
  await page.getByText("No problems found.").waitFor();
  assert.equal(await text(page), "1\r\n3\r\n2\r\n4\r\nred\r\nabc\r\nd  \r\n");
});

test("Fix all makes only the fixes that the command line would, and the rest say why", async (t) => {
  const page = await open(t);
  const sprite = (image) => `(supertux-sprite (action (images "${image}")) (acton (name "b")))\n`;
  await drop(page, folderOf({ "m/a.sprite": sprite("A.png"), "m/a.png": png("R") })("m"));
  await tab(page, "Problems");
  await page.getByText("1 of 2 can be fixed").waitFor();
  await press(page, "Fix all");
  await page.getByText("Confirm each fix with its own button.").waitFor();
  await page.getByText("This is only a guess").waitFor();
  assert.equal(await text(page), sprite("a.png"));
});

test("the last good sprite stays while the text is broken, and the editor offers the fix", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  await bare(page);
  await tab(page, "Source");
  await source(page).getByText('"left-0.png"').first().click();
  await page.keyboard.press("End");
  await page.keyboard.press("Backspace");
  await page.getByText("Showing the last good version.").waitFor();
  await page.locator(".cm-lint-marker").first().hover();
  await page.locator(".cm-diagnosticAction").first().click();
  await page.getByText("Showing the last good version.").waitFor({ state: "detached" });
  await source(page).press("Control+a");
  await page.keyboard.press("Delete");
  await page.getByText("Showing the last good version.").waitFor();
  await press(page, "First frame");
  await eventually(() => letters(stage(page)), "RGB/YCM");
  await source(page).focus();
  await page.keyboard.insertText('(supertux-sprite (action (name "a") (images "left-1.png")))');
  await eventually(() => letters(stage(page)), "BBB/WWW");
});

test("the cursor and the frame follow each other", async (t) => {
  const page = await open(t);
  const at = folderOf(atlas);
  await drop(page, at("atlas.xml"), at("atlas.png"));
  await tab(page, "Source");
  await source(page).getByText("idle0002").click();
  await page.getByRole("status", { name: "Frame" }).getByText("3 / 3").waitFor();
  await press(page, "Previous frame");
  await eventually(
    async () => /idle\d+/.exec(await page.locator(".frame-line").textContent())[0],
    "idle0001",
  );
  await source(page).focus();
  const isOnIt = (line) => line.contains(getSelection().anchorNode);
  await eventually(() => page.locator(".frame-line").evaluate(isOnIt), true);
  await page.keyboard.type(" ");
  assert.equal(await text(page), ATLAS_XML.replace(/<[^<]*idle0001/, " $&"));
});

test("one history serves typing and the controls", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(ship)("ship-spr.txt"));
  await tab(page, "Edit");
  await page.getByLabel("Colour").selectOption("Red");
  await tab(page, "Source");
  await source(page).press("Control+End");
  await page.keyboard.insertText("by me");
  await page.keyboard.press("Control+z");
  await source(page).getByText("by me").waitFor({ state: "detached" });
  await page.keyboard.press("Control+z");
  await source(page).getByText("green").waitFor();
  assert.ok(await button(page, "Save").isDisabled());
  await page.keyboard.press("Control+Shift+z");
  assert.equal(await text(page), ship["ship-spr.txt"].replace("green", "red"));
});

test("the editor is not fetched until Source is opened", async (t) => {
  const page = await open(t);
  const fetched = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => /\/editor-/.test(name)),
    );
  await drop(page, folderOf(ship)("ship-spr.txt"));
  await tab(page, "Edit");
  assert.equal(await fetched(), false);
  await tab(page, "Source");
  await eventually(fetched, true);
});
