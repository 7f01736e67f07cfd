// An atlas's exact prefixes, and the code that uses them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "../support/editing.js";
import { folderOf, png } from "../support/files.js";
import { drop, usePage } from "../support/page.js";

const open = usePage();

test("Details gives the exact prefix, and the code is copied", async (t) => {
  const page = await open(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const frame = (name) => `<SubTexture name="${name}" x="0" y="0" width="1" height="1"/>`;
  const frames = ["left0000", "left0001", "left miss0000"].map(frame).join("");
  const at = folderOf({ "bf.xml": `<TextureAtlas>${frames}</TextureAtlas>`, "bf.png": png("R") });
  await drop(page, at("bf.xml"), at("bf.png"));
  await page.getByRole("definition").getByText('"left0"').waitFor();
  await press(page, "Code for your game");
  const lua = await page.getByRole("textbox", { name: "Lua for Psych" }).inputValue();
  assert.match(lua, /addAnimationByPrefix\('bf', 'left', 'left0', 24, true\)/);
  await press(page, "Copy haxe");
  await page.getByText("Copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(copied, /addByPrefix\("left miss", "left miss", 24, true\);/);
});
