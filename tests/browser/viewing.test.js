// The transport, library, panels, keyboard and phone layout.

import assert from "node:assert/strict";
import { test } from "node:test";
import { folderOf } from "../support/files.js";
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
import { atlas, creature } from "../support/sprites.js";

const open = usePage();
const shows = (page, art) => eventually(() => letters(stage(page)), art);
const zoom = async (page) => parseInt(await page.getByLabel("Zoom", { exact: true }).textContent());

test("a sprite plays by itself, and one that plays once stops on its last frame", async (t) => {
  const page = await open(t, { reducedMotion: "no-preference" });
  await drop(page, folderOf(creature)("creature"));
  await bare(page);
  for (const art of ["BBB/WWW", "RGB/YCM", "BBB/WWW"]) await shows(page, art);
  await choose(page, "pop");
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  assert.equal(await letters(stage(page)), "BBB/WWW");
});

test("the keyboard steps, switches, flips and lists its keys", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  await bare(page);
  await page.evaluate(() => document.activeElement.blur());
  for (const [key, art] of [
    ["ArrowRight", "BBB/WWW"],
    ["Home", "RGB/YCM"],
    ["ArrowDown", "BGR/MCY"],
    ["x", "RGB/YCM"],
    ["+", "RRGGBB/RRGGBB/YYCCMM/YYCCMM"],
  ]) {
    await page.keyboard.press(key);
    await shows(page, art);
  }
  await page.keyboard.press(" ");
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await page.keyboard.press("?");
  await page.getByRole("dialog", { name: "Keyboard shortcuts" }).waitFor();
});

test("the wheel zooms and a drag pans", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  await bare(page);
  await shows(page, "RGB/YCM");
  const before = await drawn(stage(page));
  await page.mouse.move(500, 300);
  await page.mouse.down();
  await page.mouse.move(530, 280);
  await page.mouse.up();
  await eventually(async () => {
    const { left, top } = await drawn(stage(page));
    return [left - before.left, top - before.top];
  }, [30, -20]);
  await page.mouse.wheel(0, -100);
  await eventually(async () => (await zoom(page)) > 100, true);
});

test("a dense screen gets one canvas pixel for each of its own", async (t) => {
  const page = await open(t, { deviceScaleFactor: 2 });
  await drop(page, folderOf(creature)("creature"));
  await bare(page);
  await page.getByRole("button", { name: "Overlays" }).click();
  await page.getByRole("radio", { name: "Sharp pixels" }).check();
  await shows(page, "RRGGBB/RRGGBB/YYCCMM/YYCCMM");
});

test("a problem leads to its line", async (t) => {
  const rows = [
    "1",
    "3",
    "200",
    "1",
    "red",
    ...Array(150).fill("###"),
    "##",
    ...Array(49).fill("###"),
  ];
  const page = await open(t);
  await drop(page, folderOf({ "tall.txt": rows.join("\n") })("tall.txt"));
  await page.getByRole("tab", { name: "Problems" }).click();
  await page.getByRole("button", { name: /Error, line 156/ }).click();
  const number = page.getByRole("tabpanel", { name: "Source" }).getByText("156", { exact: true });
  await eventually(async () => {
    const box = await number.boundingBox();
    return box.y > 0 && box.y < 700;
  }, true);
});

test("the sheet names the rectangle under the pointer, and a click goes to its frame", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(atlas)());
  await bare(page);
  await page.getByRole("tab", { name: "Sheet" }).click();
  const sheet = page.getByRole("img", { name: "The image atlas.png" });
  await eventually(async () => (await drawn(sheet)).width > 100, true);
  const { left, top, width, height } = await drawn(sheet);
  const position = { x: left + (width * 1.5) / 5, y: top + (height * 1.5) / 4 };
  await sheet.hover({ position });
  await page.getByRole("tabpanel").getByText("idle miss0000").waitFor();
  await sheet.click({ position });
  await shows(page, "R");
  await page.getByRole("button", { name: "Line 5" }).waitFor();
});

test("a prefix gives the frames that the game would, strays included", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(atlas)());
  await page.getByLabel("Prefix", { exact: true }).fill("idle");
  await page.getByText("4 frames: idle0000, idle miss0000, idle0001, idle0002").waitFor();
  await page.getByLabel("Indices", { exact: true }).fill("2, 7, 2");
  await page.getByText("2 frames: idle0002, idle0002").waitFor();
});

test("search finds a sprite by the name of an animation, and the grid shows them all", async (t) => {
  const page = await open(t);
  await drop(page, folderOf({ ...atlas, ...creature })());
  await eventually(() => sprites(page), ["atlas.xml", "creature.sprite"]);
  await page.getByRole("searchbox").fill("DEAD");
  await eventually(() => sprites(page), ["creature.sprite"]);
  await choose(page, "dead");
  await page.getByRole("button", { name: "Grid of all animations" }).click();
  const tiles = page.getByRole("region", { name: "Viewport" }).locator(".tile");
  await eventually(() => tiles.allTextContents(), ["left", "right", "dead", "pop"]);
  const row = page.locator(".tiles canvas").first();
  const tile = await tiles.first().boundingBox();
  await eventually(async () => (await drawn(row)).width > 2 * tile.width, true);
});

test("a phone has tabs under the stage, no sideways scroll, and pinch zoom", async (t) => {
  const page = await open(t, PHONE);
  await page.getByRole("button", { name: "SuperTux" }).tap();
  const tabs = page.getByRole("tablist");
  const [scene, bar] = [await stage(page).boundingBox(), await tabs.boundingBox()];
  assert.ok(bar.y > scene.y + scene.height);
  for (const name of ["Details", "Problems", "Source", "Sheet", "Library"]) {
    await tabs.getByRole("tab", { name }).tap();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390, name);
  }
  const before = await zoom(page);
  const session = await page.context().newCDPSession(page);
  const fingers = (reach) => [-1, 1].map((side, id) => ({ id, x: 195 + side * reach, y: 200 }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(80) });
  await eventually(() => zoom(page), 2 * before);
});

test("In game shares the view's row, and stays in its place when its controls come", async (t) => {
  const page = await open(t);
  await page.getByRole("button", { name: /^SuperTux/ }).click();
  const control = (name) => page.getByRole("button", { name, exact: true });
  const before = await control("In game").boundingBox();
  assert.equal((await control("Fit").boundingBox()).y, before.y);
  await control("In game").click();
  await control("Walk").waitFor();
  assert.deepEqual(await control("In game").boundingBox(), before);
});
