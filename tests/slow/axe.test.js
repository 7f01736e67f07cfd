// axe finds nothing in any view, in either theme, on a desktop or a phone.

import axe from "axe-core";
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { draftTexts, reload } from "../support/drafts.js";
import { drawings, unalignedMod } from "../support/drawings.js";
import { button, press, tab } from "../support/editing.js";
import { folderOf, png, samples } from "../support/files.js";
import { drop, eventually, PHONE, stage, usePage } from "../support/page.js";
import { wholeMod } from "../support/sprites.js";
import { yardMod } from "../support/stages.js";

const open = usePage();

const broken = folderOf({
  "short.txt": "1\n3\n2\n0\nRed\nabc\nd\n",
  "lonely.sprite": '(supertux-sprite (action (name "a") (fsp 2) (images "a.png")))',
  "notes.zip": "no zip",
});

const yard = folderOf({ ...yardMod, "yard/stages/yard.lua": "function onCreate() end" });

/** What to drop, the sprite that then shows, and the dialogs of its Edit tab. */
const SPRITES = [
  [join(samples, "sparrow"), "boombox.json", ["Add from a prefix…"]],
  [join(samples, "supertux"), "sprout.sprite", ["New action…"]],
  [join(samples, "weingine"), "warden.xml", []],
  [broken("short.txt"), "short.txt", []],
  [broken("lonely.sprite"), "lonely.sprite", []],
];

const THEMES = [
  ["light, on a desktop", { colorScheme: "light" }],
  ["dark, on a desktop", { colorScheme: "dark" }],
  ["dark, on a phone", { colorScheme: "dark", ...PHONE }],
];

/** Tests a tour of the page in each theme. The tour calls `audit` at each view. */
function tour(title, visit) {
  for (const [name, options] of THEMES) {
    test(`${title}: ${name}`, async (t) => {
      const page = await open(t, options);
      const found = new Map();
      await page.evaluate(axe.source);
      const audit = async (view) => {
        const run = () => globalThis.axe.run({ resultTypes: ["violations"] });
        for (const { id, nodes } of (await page.evaluate(run)).violations) {
          for (const { target, failureSummary } of nodes) {
            found.set(`${id} at ${target}`, `${view}: ${failureSummary}`);
          }
        }
      };
      /** Audits what a button opens, once it shows the text `ready`, and closes it. */
      const auditOpened = async (name, ready) => {
        await press(page, name);
        if (ready) await page.getByRole("dialog").getByText(ready).first().waitFor();
        await audit(name);
        await page.keyboard.press("Escape");
      };
      await visit({ page, audit, auditOpened, isPhone: !!options.isMobile });
      assert.deepEqual(found, new Map());
    });
  }
}

tour("viewing and editing", async ({ page, audit, auditOpened, isPhone }) => {
  await audit("Welcome");
  await drop(page, folderOf(wholeMod("mod"))("mod"));
  await page.locator(".verdict .error, .verdict .warning").first().waitFor();
  await audit("Overview");
  await auditOpened("Share", "Title");
  for (const name of isPhone ? ["Library", "Problems"] : []) {
    await tab(page, name);
    await audit(`Overview, ${name}`);
  }
  await page.locator("button.problem", { hasText: "nobody" }).click();
  await page.locator(".cm-content").waitFor();
  await audit("A chart");
  for (const [path, sprite, dialogs] of SPRITES) {
    await drop(page, path);
    await tab(page, "Details");
    await page.getByRole("heading", { name: sprite }).waitFor();
    for (const panel of await page.getByRole("tab").all()) {
      await panel.click();
      const name = await panel.textContent();
      if (name === "Source") await page.locator(".cm-content").waitFor();
      await audit(`${sprite}, ${name}`);
      if (name === "Edit") for (const dialog of dialogs) await auditOpened(dialog);
    }
  }
  await drop(page, broken("notes.zip"));
  await page.getByText(/notes\.zip was not opened/).waitFor();
  await press(page, "Export");
  await page.getByText("More options").click();
  await audit("Export");
  await page.keyboard.press("Escape");
  await auditOpened("Embed", "Snippet");
  await tab(page, "Details");
  for (const menu of ["Overlays", "Background"]) await auditOpened(menu);
  for (const key of ["g", "?"]) {
    await page.keyboard.press(key);
    await audit(`after ${key}`);
  }
  await page.keyboard.press("Escape");
  await drop(page, yard("yard"));
  await page.getByRole("heading", { name: "yard" }).first().waitFor();
  if (isPhone) await tab(page, "Sprites");
  await page.locator(".mod-tile", { hasText: "yard" }).click();
  await tab(page, "Details");
  await page.getByLabel("lowQuality").waitFor();
  await press(page, "Play-test");
  await audit("A stage");
  await press(page, "Play-test");
  await tab(page, "Edit");
  for (const item of [/^crate/, /^Opponent/]) {
    await page.getByRole("button", { name: item }).click();
    await audit(`A stage, editing ${item}`);
  }
  for (const name of ["Add a prop…", "Health bar"]) await auditOpened(name);
  await auditOpened("Export", "Fit within");
});

tour("making a character and a sheet", async ({ page, audit, auditOpened }) => {
  const dialog = page.getByRole("dialog");
  const choose = async (kind) => {
    await press(page, "New");
    await dialog.getByRole("button", { name: kind }).click();
  };
  await auditOpened("New", "Sprite sheet");
  await choose("Funkin' character");
  await dialog.getByText("Choose images").waitFor();
  await audit("A character without frames");
  await page.keyboard.press("Escape");

  await drop(page, folderOf(drawings("kit"))("kit"));
  await page.getByRole("group", { name: "Make a sprite" }).waitFor();
  await audit("Loose frames");
  await choose("Funkin' character");
  await dialog.getByText("More options").click();
  await audit("A character's poses");
  await press(page, "Make character");
  await dialog.getByText(/is ready for/).waitFor();
  await audit("A made character");
  await page.keyboard.press("Escape");

  await drop(page, folderOf(drawings("cat"))("cat"));
  await page.getByRole("group", { name: "Make a sprite" }).waitFor();
  await choose("Sprite sheet");
  await dialog.getByText("5 animations").waitFor();
  await audit("A new sheet");
  await press(page, "Pack");
  await dialog.waitFor({ state: "detached" });
  await tab(page, "Edit");
  await button(page, "Replace…").waitFor();
  await audit("A sheet's frames");
  await tab(page, "Details");
  await auditOpened("Code for your game", "Copy");
});

tour("aligning, porting and comparing", async ({ page, audit, auditOpened }) => {
  await drop(page, folderOf(unalignedMod())("mod"));
  await tab(page, "Edit");
  await auditOpened("Port, turn or shrink…", "New slot");
  await press(page, "Align automatically…");
  await button(page, "Move 4 poses").waitFor();
  await audit("Aligning");
  await press(page, "Move 4 poses");
  await tab(page, "Details");
  await press(page, "Compare");
  await page.getByText("4 changes").waitFor();
  await audit("Compare");
  await press(page, "Overlaid");
  await audit("Compare, overlaid");
  await page.keyboard.press("Escape");

  await eventually(async () => (await draftTexts(page)).length, 1);
  await reload(page);
  await page.evaluate(axe.source);
  await page.getByRole("button", { name: /^Restore/ }).waitFor();
  await audit("A draft");
});

tour("the other games", async ({ page, audit, auditOpened }) => {
  const dialog = page.getByRole("dialog");
  const choose = async (kind, ready) => {
    await press(page, "New");
    await dialog.getByRole("button", { name: kind }).click();
    await dialog.getByText(ready).first().waitFor();
    await audit(`New ${kind}`);
  };
  const auditInGame = async (name, ready) => {
    await press(page, "In game");
    await button(page, ready).click();
    await audit(`${name} in game`);
  };

  await drop(page, folderOf({ "strip.png": png("RR.GG./RR.GG.", 8) })("strip.png"));
  await stage(page).waitFor();
  await choose("SuperTux sprite", "Cell size");
  await page.keyboard.press("Escape");
  await drop(page, join(samples, "supertux"));
  await press(page, "All hitboxes");
  await audit("All hitboxes");
  await tab(page, "Edit");
  await auditOpened("Share hitbox…", "Only its size");
  await auditInGame("SuperTux", "Walk");

  await tab(page, "Details");
  await drop(page, join(samples, "weingine/warden"));
  await page.getByRole("img", { name: /^warden_/ }).waitFor();
  await choose("WeiNGINE sprite", "Add an action");
  await press(page, "Make the sprite");
  await dialog.waitFor({ state: "detached" });
  await auditInGame("WeiNGINE", "Walk");

  await choose("Dragonfly sprite", "Start drawing");
  for (const source of ["ASCII art", "Picture", "Words", "Nothing"]) {
    await dialog.getByText(source, { exact: true }).first().click();
    await audit(`A Dragonfly sprite from ${source}`);
  }
  await press(page, "Start drawing");
  await page.getByText("Brush", { exact: true }).click();
  await audit("Drawing");
  await auditInGame("Dragonfly", "Size and positions");
});
