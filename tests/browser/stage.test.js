// A stage in the page: its characters, its camera, its edits and its Lua script.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { button, press, saved, set, tab, touch } from "../support/editing.js";
import { COLOURS, folderOf } from "../support/files.js";
import { choose, drop, eventually, PHONE, stage, usePage } from "../support/page.js";
import { coloursAt, IMP, onScreen, YARD, yardMod } from "../support/stages.js";

const open = usePage();

const [CRATE, OPPONENT] = [
  [250, 150],
  [490, 460],
];

async function openYard(t, files = {}, options = {}) {
  const page = await open(t, options);
  await drop(page, folderOf({ ...yardMod, ...files })("yard"));
  await page.locator(".mod-tile", { hasText: "yard" }).click();
  await stage(page).waitFor();
  return page;
}

const shows = (page, points, letters) => eventually(() => coloursAt(page, ...points), letters);
const valueOf = (page, label) => page.getByLabel(label, { exact: true }).inputValue();

async function dragOnScreen(page, from, to) {
  await page.mouse.move(...(await onScreen(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, to)), { steps: 3 });
  await page.mouse.up();
}

async function exported(page) {
  await press(page, "Export");
  const dialog = page.getByRole("dialog");
  await dialog.getByText("PNG", { exact: true }).click();
  const downloading = page.waitForEvent("download");
  await dialog.getByRole("button", { name: "Export" }).click();
  const download = await downloading;
  const { width, height, data } = PNG.sync.read(readFileSync(await download.path()));
  const at = ([x, y]) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
  await page.keyboard.press("Escape");
  return { name: download.suggestedFilename(), size: [width, height], at };
}

test("a stage shows its characters through the camera, sings and exports", async (t) => {
  const page = await openYard(t);
  await shows(page, [CRATE, OPPONENT, [950, 460]], "RGK");
  await page.getByLabel("Player", { exact: true }).selectOption("yard/characters/imp.json");
  await press(page, "Hide crate");
  await shows(page, [CRATE, OPPONENT, [950, 460]], "KGG");

  // The camera aims 100 left of the player's middle and 100 above it, so it goes 210 right.
  await press(page, "Follow the player");
  await shows(page, [OPPONENT, [280, 460], [740, 460]], "KGG");
  const picture = await exported(page);
  assert.deepEqual(picture.size, [1280, 720]);
  assert.deepEqual(
    [
      [40, 150],
      [740, 460],
    ].map(picture.at),
    [COLOURS.K, COLOURS.G],
  );

  await press(page, "Play-test");
  await page.keyboard.down("ArrowLeft");
  await shows(
    page,
    [
      [280, 460],
      [740, 460],
    ],
    "GY",
  );
});

test("a position that is dragged and saved reopens there, with nothing else changed", async (t) => {
  const page = await openYard(t, {}, { reducedMotion: "no-preference" });
  await tab(page, "Edit");
  await shows(page, [CRATE], "R");
  await dragOnScreen(page, CRATE, [550, 200]);
  await page.getByText("Editing crate in yard.json").waitFor();
  await page.getByText("Not saved: yard.json").waitFor();
  await eventually(async () => (await valueOf(page, "Position x")) !== "200", true);
  const [x, y] = [await valueOf(page, "Position x"), await valueOf(page, "Position y")];
  // The mouse is on whole pixels of the page, each of which is two of the game's.
  assert.ok(Math.abs(x - 500) <= 2 && Math.abs(y - 150) <= 2, `it is at ${x}, ${y}`);
  const { bytes } = await saved(page);
  assert.equal(String(bytes), YARD.replace('"x": 200, "y": 100.0', `"x": ${x}, "y": ${y}`));

  const again = await openYard(t, { "yard/stages/yard.json": bytes });
  await shows(again, [[510, 160], [590, 240], [490, 200], CRATE], "RRKK");
});

test("keys, fields and buttons edit a prop, and a character in its own file", async (t) => {
  const page = await openYard(t);
  await tab(page, "Edit");
  await press(page, "Add a prop…");
  await page.getByRole("dialog").getByText("pond.png").click();
  await press(page, "Add");
  await page.getByText("Editing pond in yard.json").waitFor();
  await set(page, "Position x", 200);
  await set(page, "Position y", 100);
  await shows(page, [CRATE], "B");
  await press(page, "Backward");
  await shows(page, [CRATE], "R");
  await stage(page).focus();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("Shift+ArrowRight");
  await eventually(() => valueOf(page, "Position x"), "250");
  await press(page, "Remove");
  await shows(page, [CRATE, [325, 150]], "RK");
  await press(page, "Undo");
  await shows(page, [CRATE, [325, 150]], "RB");

  await page.mouse.click(...(await onScreen(page, OPPONENT)));
  await press(page, "The character");
  await page.getByText("Editing Opponent in imp.json").waitFor();
  await set(page, "Camera offset x", 100);
  await page.getByText(/Not saved:.*imp\.json/).waitFor();
  await shows(page, [OPPONENT, [390, 460]], "KG");
  await press(page, "Undo");
  await shows(page, [OPPONENT, [390, 460]], "GK");
  assert.ok(await button(page, "Follow the player").isVisible(), "the undo leaves the stage open");
});

test("on a phone a tap selects, two fingers move the view, and one drags", async (t) => {
  const page = await openYard(t, {}, PHONE);
  await tab(page, "Edit");
  await shows(page, [CRATE], "R");
  const [x, y] = await onScreen(page, CRATE);
  await touch(page, [[x, y]], [[x + 4, y]]);
  await page.getByText("Editing crate in yard.json").waitFor();
  await touch(
    page,
    [[x, y]],
    [[x + 30, y]],
    [
      [x + 30, y],
      [x + 90, y],
    ],
    [
      [x + 30, y + 40],
      [x + 90, y + 40],
    ],
  );
  await shows(page, [CRATE], "K");
  await press(page, "Fit");
  await shows(page, [CRATE], "R");
  assert.ok(await button(page, "Undo").isDisabled());
  await touch(page, [[x, y]], [[x + 30, y]], [await onScreen(page, [550, 150])]);
  await shows(page, [CRATE, [550, 150]], "KR");
  await page.getByText("Not saved: yard.json").waitFor();
});

test("a character whose mod has no stage gets a plain one", async (t) => {
  const page = await open(t);
  const files = Object.entries(yardMod).filter(([path]) => path.includes("imp"));
  await drop(page, folderOf(Object.fromEntries(files))("yard"));
  await press(page, "Show on a stage");
  // The camera is 150 right of its middle and 100 above, at a zoom of 0.9.
  await shows(page, [[505, 450]], "G");
  const picture = await exported(page);
  assert.deepEqual([picture.name, picture.at([505, 450])], ["stage.png", COLOURS.G]);
  await tab(page, "Edit");
  await page.mouse.click(...(await onScreen(page, [505, 450])));
  await press(page, "Nudge right");
  assert.equal(
    String((await saved(page)).bytes),
    IMP.replace('"position":[0,0]', '"position":[1,0]'),
  );
  await press(page, "Back to the character");
  await choose(page, "singLEFT");
  await page.getByRole("img", { name: "imp.json, singLEFT" }).waitFor();
});

test("a Lua stage follows its text, and an endless loop leaves the page usable", async (t) => {
  const script = `function onCreate()
  makeLuaSprite('pond', 'pond', 700, 100) addLuaSprite('pond')
  if lowQuality then return end
  makeLuaSprite('far', 'pond', math.max(1000, 0), math.abs(100)) addLuaSprite('far')
end
`;
  const page = await openYard(t, { "yard/stages/yard.lua": script });
  const [pond, far] = [
    [750, 150],
    [1050, 150],
  ];
  await shows(page, [pond, far], "BB");
  await page.getByLabel("lowQuality").check();
  await shows(page, [pond, far], "BK");
  await page.getByLabel("lowQuality").uncheck();
  await shows(page, [pond, far], "BB");

  await tab(page, "Edit");
  await dragOnScreen(page, pond, [750, 600]);
  await page.getByText("Not saved: yard.lua").waitFor();
  await shows(page, [pond, [750, 600]], "KB");
  await page.mouse.click(...(await onScreen(page, far)));
  await press(page, "Go to line 4");
  await page.locator(".cm-focused").waitFor();
  await page.keyboard.press("End");
  await page.keyboard.insertText(" setProperty('far.y', 300)");
  await shows(page, [far, [1050, 350]], "KB");

  await page.keyboard.insertText(" while true do end");
  await page.getByText(/last good version\. Line 4/).waitFor();
  await press(page, "Undo");
  await page.getByText(/last good version/).waitFor({ state: "hidden" });
  await shows(page, [[750, 600], OPPONENT], "BG");
});
