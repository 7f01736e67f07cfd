// The pixels that each format puts on the stage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { COLOURS, folderOf } from "../support/files.js";
import { bare, choose, drawn, drop, eventually, letters, stage, usePage } from "../support/page.js";
import { atlas, creature, hero, ship } from "../support/sprites.js";

const open = usePage();
const shows = (page, art) => eventually(() => letters(stage(page)), art);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("a Sparrow frame is cut, turned anticlockwise, flipped and trimmed", async (t) => {
  const [page, at] = [await open(t), folderOf(atlas)];
  await drop(page, at("atlas.xml"), at("atlas.png"));
  await bare(page);
  await shows(page, "RGB/YCM");
  const { left, top } = await drawn(stage(page));
  await press(page, "Next frame");
  await shows(page, "BM/GC/RY");
  await press(page, "Next frame");
  await shows(page, "BGR/MCY");

  await choose(page, "idle miss");
  await shows(page, "R");
  const trimmed = await drawn(stage(page));
  assert.deepEqual([trimmed.left - left, trimmed.top - top], [2, 1]);

  await choose(page, "wink");
  await page.getByText("Blank frame").waitFor();
});

test("a Packer frame is cut from its sheet", async (t) => {
  const at = folderOf({ "ghost.txt": "float_0 = 2 1 2 2\r\n", "ghost.png": atlas["atlas.png"] });
  const page = await open(t);
  await drop(page, at("ghost.txt"), at("ghost.png"));
  await bare(page);
  await shows(page, "GB/CM");
});

test("a SuperTux action is mirrored or turned upside down", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  await bare(page);
  await shows(page, "RGB/YCM");
  await choose(page, "right");
  await shows(page, "BGR/MCY");
  await choose(page, "dead");
  await shows(page, "YCM/RGB");
});

test("a Dragonfly space is opaque, a transparent cell is not, and a cell is 12.8 by 32", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(ship)("ship-spr.txt"));
  await bare(page);
  await eventually(async () => (await drawn(stage(page))).height, 32);
  const { width, pixels } = await drawn(stage(page));
  const pixel = (x, y) => [...pixels.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
  const cell = (index) =>
    Array.from({ length: 9 * 32 }, (_, at) =>
      pixel(index * 13 + 1 + (at % 9), Math.floor(at / 9)).join(),
    );
  // A glyph may reach two pixels past the last of the three cells.
  assert.ok(width >= 38 && width <= 41, `${width} pixels wide`);
  assert.deepEqual(new Set(cell(0)), new Set([COLOURS.K.join()]));
  assert.deepEqual(new Set(cell(1)), new Set([COLOURS["."].join()]));
  assert.ok(cell(2).includes(COLOURS.G.join()));
  assert.ok(
    await page.evaluate(() => [...document.fonts].some((font) => font.status === "loaded")),
  );
});

test("a black Dragonfly sprite can be seen", async (t) => {
  const page = await open(t);
  await drop(page, folderOf({ "dark.txt": "1\n1\n1\n1\nblack\n#\n" })("dark.txt"));
  await stage(page).waitFor();
  await eventually(async () => {
    const { pixels } = await drawn(stage(page));
    return [
      pixels.includes(Buffer.from(COLOURS.K)),
      pixels.some((value, at) => at % 4 === 0 && value > 192),
    ];
  }, [true, true]);
});

test("a WeiNGINE body wears its layers in order, and mirrors the facings it lacks", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(hero)("hero"));
  await bare(page);
  await shows(page, "WYYR/BBBB");
  await press(page, "East (6)");
  await shows(page, "WYYR/GBBB");
  await press(page, "West (4)");
  await shows(page, "RYYW/BBBG");
  await press(page, "Bring hero_sword forward");
  await shows(page, "RYWW/BBBG");
  await page.getByRole("checkbox", { name: "hero_shield" }).uncheck();
  await shows(page, "RRWW/BBBG");
});

test("an undefined WeiNGINE action stands, and says so", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(hero)("hero"));
  await bare(page);
  await choose(page, "Walking");
  await shows(page, "WYYR/CCCC");
  await page.getByLabel("Ask for").fill("Kick");
  await page.keyboard.press("Enter");
  await shows(page, "WYYR/BBBB");
  await page.getByText("There is no action “Kick”, so Standing1 plays.").waitFor();
});

test("a colour picked on the sprite is replaced, and no other", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(hero)("hero"));
  await bare(page);
  await shows(page, "WYYR/BBBB");
  const { left, top } = await drawn(stage(page));
  await page.getByRole("button", { name: /^Pick/ }).first().click();
  await stage(page).click({ position: { x: left + 2, y: top + 1.5 } });
  await page
    .getByLabel(/^New colour/)
    .first()
    .fill("#ff00ff");
  await shows(page, "WYYR/MMMM");
});

test("a frame shows while the rest of its animation is still being decoded", async (t) => {
  const page = await open(t);
  await page.evaluate(() => {
    const decode = createImageBitmap;
    globalThis.createImageBitmap = (file, ...rest) =>
      file.name === "left-1.png" ? new Promise(() => undefined) : decode(file, ...rest);
  });
  await drop(page, folderOf(creature)("creature"));
  await bare(page);
  await eventually(() => letters(stage(page)), "RGB/YCM");
});
