// The page's Export dialog.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { unzipSync } from "fflate";
import { lettersOf } from "../cli/pictures.js";
import { run } from "../cli/run.js";
import { folderOf, png, samples, zip } from "../support/files.js";
import { choose, drop, eventually, PHONE, sprites, usePage } from "../support/page.js";
import { atlas, creature, hero, psychMod } from "../support/sprites.js";

const open = usePage();

async function openDialog(page) {
  await page.getByRole("button", { name: "Export", exact: true }).click();
  return page.getByRole("dialog", { name: "Export" });
}

const format = (dialog, name) => dialog.getByRole("radio", { name, exact: true }).check();
const submit = (dialog) => dialog.getByRole("button", { name: /^(Export|Convert)$/ }).click();

async function save(dialog) {
  const [download] = await Promise.all([dialog.page().waitForEvent("download"), submit(dialog)]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
}

test("there is nothing to export until a sprite is open", async (t) => {
  const page = await open(t);
  assert.equal(await page.getByRole("button", { name: "Export", exact: true }).count(), 0);
});

test("the animation on stage is saved from a worker, as the command line would write it", async (t) => {
  const [page, at] = [await open(t), folderOf({ ...creature, "c.zip": await zip(creature) })];
  await drop(page, at("c.zip"));
  await choose(page, "right");
  const dialog = await openDialog(page);
  await dialog.getByRole("spinbutton", { name: "Scale" }).fill("4");
  await dialog.getByText("12 × 8 px · 2 frames · 0.20 s").waitFor();
  const [file] = await Promise.all([save(dialog), page.waitForEvent("worker")]);
  run(at(), ["export", "creature", "--animation", "right", "--scale", "4", "-o", "o.gif"]);
  assert.deepEqual([file.name, file.bytes], ["creature-right.gif", readFileSync(at("o.gif"))]);
  await eventually(() => page.workers().length, 0);
});

test("a still has the stage's frame, facing and layers", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(hero)("hero"));
  await page.getByRole("button", { name: "West (4)", exact: true }).click();
  const dialog = await openDialog(page);
  await format(dialog, "PNG");
  assert.equal(lettersOf((await save(dialog)).path), "RYYW/BBBG");
  await dialog.getByRole("img", { name: "The exported image" }).waitFor();
});

test("every open sprite goes into one zip, and a broken one is named", async (t) => {
  const page = await open(t);
  await drop(
    page,
    folderOf({ ...creature, "lost/lost.xml": atlas["atlas.xml"].replace(/.*wink.*/, "") })(),
  );
  await eventually(async () => (await sprites(page)).length, 2);
  await page.locator(".mod-tile").first().click();
  const dialog = await openDialog(page);
  await format(dialog, "WebP");
  await dialog.getByRole("combobox", { name: "Animation" }).selectOption("All of 2 open sprites");
  const { name, bytes } = await save(dialog);
  assert.equal(name, "sprites-webp.zip");
  const names = ["left", "right", "dead", "pop"].map((action) => `creature-${action}.webp`);
  assert.deepEqual(Object.keys(unzipSync(bytes)), names);
  await dialog.getByText(/Left out lost\.xml.*is missing/).waitFor();
});

test("a conversion says what was lost and what was saved", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  const dialog = await openDialog(page);
  await format(dialog, "Sparrow");
  await dialog.getByLabel("Largest side").fill("4");
  await submit(dialog);
  await dialog.getByText(/do not fit on a sheet of 4×4/).waitFor();
  await dialog.getByLabel("Largest side").fill("");
  const files = unzipSync((await save(dialog)).bytes);
  assert.deepEqual(Object.keys(files), ["creature.png", "creature.xml"]);
  assert.match(Buffer.from(files["creature.xml"]).toString(), /name="pop0001"/);
  await dialog.getByText(/Texture memory: /).waitFor();
  await dialog.getByText("Sparrow holds no hitboxes.").waitFor();
});

test("too large an export is refused with its size before it is asked for", async (t) => {
  const page = await open(t);
  await drop(page, folderOf({ "a.png": png("R", 100) })("a.png"));
  const dialog = await openDialog(page);
  await dialog.getByRole("spinbutton", { name: "Scale" }).fill("200");
  await dialog.getByText(/20000×20000 pixels \(1\.6 GB\)/).waitFor();
});

test("a long export shows its progress, and cancelling or closing ends the worker", async (t) => {
  const page = await open(t);
  page.on("download", () => assert.fail("a cancelled export was saved"));
  await drop(page, join(samples, "sparrow"));
  const dialog = await openDialog(page);
  await dialog.getByRole("combobox", { name: "Animation" }).selectOption({ index: 0 });
  await dialog.getByRole("spinbutton", { name: "Scale" }).fill("12");
  await dialog.getByText("More options").click();
  await dialog.getByRole("combobox", { name: "Sampling" }).selectOption("Smooth");
  for (const button of ["Cancel", "Close"]) {
    await submit(dialog);
    await eventually(() => dialog.getByRole("progressbar").evaluate((bar) => bar.value > 0), true);
    await dialog.getByRole("button", { name: button }).click();
    await eventually(() => page.workers().length, 0);
  }
});

test("on a phone every format's options fit, and pass axe", async (t) => {
  const page = await open(t, PHONE);
  await drop(page, folderOf(hero)("hero"));
  const dialog = await openDialog(page);
  await page.evaluate(axe.source);
  await dialog.getByText("More options").click();
  for (const radio of await dialog.getByRole("radio").all()) {
    await radio.check();
    assert.ok(await dialog.evaluate((it) => it.scrollWidth <= it.clientWidth));
    const { violations } = await dialog.evaluate((it) => globalThis.axe.run(it));
    assert.deepEqual(
      violations.map(({ id }) => id),
      [],
    );
  }
});

test("the dialog names an error that cost frames, and claims no saving", async (t) => {
  const page = await open(t);
  const cut = atlas["atlas.xml"].slice(0, atlas["atlas.xml"].indexOf("wink"));
  await drop(page, folderOf({ ...atlas, "atlas.xml": cut })());
  const dialog = await openDialog(page);
  await format(dialog, "Sparrow");
  await save(dialog);
  await dialog.getByText(/Left out any frames affected by an error.*xml\/cut-short/).waitFor();
  await dialog.getByText(/^Texture memory: \d+ bytes\.$/).waitFor();
});

test("it follows Speed and Reverse, fits a limit, and survives a double click", async (t) => {
  const [page, at] = [await open(t), folderOf(creature)];
  await drop(page, at("creature"));
  await page.getByRole("button", { name: "Reverse" }).click();
  await page.getByRole("combobox", { name: "Speed" }).selectOption("2");
  const dialog = await openDialog(page);
  await dialog.getByRole("checkbox", { name: "Reverse", checked: true }).waitFor();
  await dialog.getByRole("spinbutton", { name: "Scale" }).fill("10");
  await dialog.getByRole("spinbutton", { name: "Most pixels a side" }).fill("20");
  await dialog.getByText("18 × 12 px · 2 frames · 0.10 s").waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    dialog.getByRole("button", { name: "Export", exact: true }).dblclick(),
  ]);
  run(at(), [
    "export",
    "creature",
    "--animation",
    "left",
    "-o",
    "o.gif",
    "--scale",
    "6",
    "--speed",
    "2",
    "--reverse",
  ]);
  assert.deepEqual(readFileSync(await download.path()), readFileSync(at("o.gif")));
  await dialog.getByText(/To fit in 20 pixels, .* 60% of the size \(18×12\)/).waitFor();
  await dialog.getByRole("spinbutton", { name: "Most kilobytes" }).fill("0.02");
  await submit(dialog);
  await dialog.getByText(/cannot fit in 20 bytes/).waitFor();
});

test("a picture's scale and limits are not a conversion's", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  let dialog = await openDialog(page);
  const scale = dialog.getByRole("spinbutton", { name: "Scale" });
  await scale.fill("0.5");
  await dialog.getByRole("spinbutton", { name: "Most pixels a side" }).fill("2");
  await page.keyboard.press("Escape");
  dialog = await openDialog(page);
  await format(dialog, "Sparrow");
  const files = unzipSync((await save(dialog)).bytes);
  assert.match(
    Buffer.from(files["creature.xml"]).toString(),
    /name="left0000".* width="3" height="2"/,
  );
  await format(dialog, "GIF");
  assert.equal(await scale.inputValue(), "0.5");
});

test("a two-step dancer's GIF has both steps, and a still has one", async (t) => {
  const at = folderOf(
    psychMod("m", { gf: { animations: { danceLeft: "rest", danceRight: "left", hey: "oops" } } }),
  );
  const page = await open(t);
  await drop(page, at("m"));
  await choose(page, "gf.json");
  const dialog = await openDialog(page);
  await dialog.getByText("2 × 1 px · 2 frames · 0.08 s").waitFor();
  const file = await save(dialog);
  run(at(), ["export", "m/characters/gf.json", "-o", "o.gif"]);
  assert.deepEqual([file.name, file.bytes], ["gf-dance.gif", readFileSync(at("o.gif"))]);
  await format(dialog, "PNG");
  assert.equal(lettersOf((await save(dialog)).path), "BY");
  await format(dialog, "WebP");
  assert.equal((await save(dialog)).name, "gf-dance.webp");
});
