// axe finds nothing in any view, in either theme, on a desktop or a phone.

import axe from "axe-core";
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { press, tab } from "../support/editing.js";
import { folderOf, samples } from "../support/files.js";
import { drop, PHONE, usePage } from "../support/page.js";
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

for (const [name, options] of [
  ["light, on a desktop", { colorScheme: "light" }],
  ["dark, on a desktop", { colorScheme: "dark" }],
  ["dark, on a phone", { colorScheme: "dark", ...PHONE }],
]) {
  test(name, async (t) => {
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
    const auditOpened = async (button) => {
      await press(page, button);
      await audit(button);
      await page.keyboard.press("Escape");
    };

    await audit("Welcome");
    await drop(page, folderOf(wholeMod("mod"))("mod"));
    await page.locator(".verdict .error, .verdict .warning").first().waitFor();
    await audit("Overview");
    for (const name of options.isMobile ? ["Library", "Problems"] : []) {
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
    for (const button of ["New", "Export", "Embed", "Overlays", "Background"]) {
      await auditOpened(button);
    }
    for (const key of ["g", "?"]) {
      await page.keyboard.press(key);
      await audit(`after ${key}`);
    }
    await page.keyboard.press("Escape");
    await drop(page, yard("yard"));
    await page.getByRole("heading", { name: "yard" }).first().waitFor();
    if (options.isMobile) await tab(page, "Sprites");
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
    for (const button of ["Add a prop…", "Health bar", "Export"]) await auditOpened(button);
    assert.deepEqual(found, new Map());
  });
}
