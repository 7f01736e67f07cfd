// A mod opens on its overview, which tells what `check` tells.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { findings } from "../cli/run.js";
import { draftTexts, reload } from "../support/drafts.js";
import { button, press, saved } from "../support/editing.js";
import { folderOf, png } from "../support/files.js";
import { drawn, drop, eventually, PHONE, sprites, stage, usePage } from "../support/page.js";
import { atlas, creature, wholeMod } from "../support/sprites.js";

const open = usePage();
const problems = (page) => page.getByRole("region", { name: "Problems" });
const problem = (page, text) => page.locator("button.problem", { hasText: text });
const tiles = (page) => page.locator(".tile-name").allTextContents();
const toOverview = (page) => page.getByRole("button", { name: /^Overview/ }).click();
const line = (page) =>
  page.evaluate(() => getSelection().anchorNode?.parentElement.closest(".cm-line")?.textContent);

/** Every problem of the overview, with the notes unfolded. */
async function shown(page) {
  return problems(page).evaluate((panel) => {
    panel.querySelectorAll('[aria-expanded="false"]').forEach((fold) => fold.click());
    const told = [...panel.querySelectorAll("button.problem")].map((it) => {
      const head = it.querySelector(".problem-head");
      const [, severity, line] = /^(\w+), line (\d+)/.exec(head.textContent);
      const message = it.querySelector(".problem-text").textContent;
      return `${severity} ${head.title}:${line} ${head.lastChild.textContent} ${message}`;
    });
    const unverified = panel.querySelector(".unverified > p")?.textContent ?? [];
    return told
      .concat(unverified)
      .map((text) => text.toLowerCase())
      .sort();
  });
}

/** The same, as the command line gives them. */
function checked(at) {
  const told = ({ severity, path, line, code, message }) =>
    code === "mod/unverified" ? `${message}.` : `${severity} ${path}:${line} ${code} ${message}.`;
  return findings(at(), "mod")
    .diagnostics.map((it) => told(it).toLowerCase())
    .sort();
}

test("the findings are those of check, before and after edits", async (t) => {
  const page = await open(t);
  const at = folderOf({
    ...wholeMod("mod"),
    "mod/images/odd.xml": atlas["atlas.xml"],
    "mod/spritescope.json": '{"version": 1, "ignore": [{"code": "image/missing"}]}',
  });
  await drop(page, at("mod"));
  const before = checked(at);
  assert.match(before.join("\n"), /mod\/data\/tune\/tune\.json:6 .*"nobody"/);
  assert.doesNotMatch(before.join("\n"), /image\/missing/);
  await eventually(() => shown(page), before);
  assert.deepEqual(await tiles(page), ["amy", "zed", "odd"]);

  await problem(page, '"nobody"').click();
  await eventually(() => line(page), '    "gfVersion": "nobody",');
  await page.keyboard.press("Shift+End");
  await page.keyboard.insertText('"gfVersion": "gf",');
  await problem(page, '"nobody"').waitFor({ state: "detached" });
  writeFileSync(at("mod/data/tune/tune.json"), (await saved(page)).bytes);
  await toOverview(page);
  const after = checked(at);
  assert.doesNotMatch(after.join("\n"), /nobody/);
  await eventually(() => shown(page), after);

  await press(page, "Fix 1 problem");
  findings(at(), "mod", "--fix");
  const fixed = checked(at);
  assert.equal(fixed.length, after.length - 1);
  await eventually(() => shown(page), fixed);
  await press(page, "Undo");
  await eventually(() => shown(page), after);
  await problem(page, "ART").locator("+ .fix").click();
  await eventually(() => shown(page), fixed);
});

test("a week's edits are kept as a draft, on a phone", async (t) => {
  const page = await open(t, { ...PHONE, viewport: { width: 360, height: 640 } });
  await drop(page, folderOf(wholeMod("mod"))("mod"));
  await page.getByRole("button", { name: /^Songs and other files/ }).tap();
  await page.getByRole("button", { name: /^weeks\/one\.json/ }).tap();
  await page.locator(".cm-content").tap();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.insertText("mine");
  await page.getByRole("button", { name: "Back to the overview" }).tap();
  await page.getByRole("tab", { name: "Problems" }).tap();
  await problem(page, '"mine" is not a value').waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await eventually(async () => (await draftTexts(page)).map((it) => it.slice(0, 5)), ["mine{"]);
  await reload(page);
  await page.getByRole("button", { name: /^Restore/ }).tap();
  await eventually(() => page.locator(".cm-line").first().textContent(), "mine{");
});

test("the game's files answer what could not be verified, and the rest is on request", async (t) => {
  const page = await open(t);
  const at = folderOf({ ...wholeMod("mod"), "game/images/icons/icon-dad.png": png("RG", 150) });
  await drop(page, at("mod"));
  const unverified = page.locator(".unverified > p").first();
  assert.match(await unverified.textContent(), /"bf.json" and "icon-dad.png"/);
  const choosing = page.waitForEvent("filechooser");
  await press(page, "Add the game's folder…");
  await (await choosing).setFiles(at("game"));
  await page.locator(".roots .root", { hasText: "Game files" }).waitFor();
  await unverified.getByText('"characters/bf.json" is one of').waitFor();

  await press(page, "Unused images");
  await button(page, "images/spare.png").waitFor();
  await press(page, "Only sprites with problems");
  await eventually(() => sprites(page), ["zed.json"]);
  assert.deepEqual(await tiles(page), ["zed"]);
});

test("a sprite that uses the game's files offers to add them too", async (t) => {
  const page = await open(t);
  const mod = wholeMod("mod");
  const amy = { ...JSON.parse(mod["mod/characters/amy.json"]), healthicon: "dad" };
  await drop(page, folderOf({ ...mod, "mod/characters/amy.json": JSON.stringify(amy) })("mod"));
  await page.locator(".mod-tile", { hasText: "amy" }).click();
  await page.getByRole("tab", { name: "Problems" }).click();
  const panel = page.getByRole("tabpanel");
  await panel.getByRole("button", { name: "Add the game's folder…" }).waitFor();
  assert.doesNotMatch(await panel.textContent(), /--assets/);
});

test("a tile plays while it has the focus, and Enter opens it", async (t) => {
  const page = await open(t, { reducedMotion: "no-preference" });
  await drop(page, folderOf({ ...atlas, ...creature })());
  await eventually(() => tiles(page), ["atlas", "creature"]);
  await eventually(
    async () => (await drawn(page.locator(".mod-tile .still").last())).width > 0,
    true,
  );
  assert.equal(await page.locator(".loop").count(), 0);
  await page.locator(".mod-tile").first().focus();
  await page.keyboard.press("ArrowRight");
  const loop = page.getByRole("button", { name: "creature" }).locator(".loop.ready");
  const seen = new Set();
  await eventually(async () => seen.add((await drawn(loop)).pixels.toString("hex")).size > 1, true);
  await page.keyboard.press("Enter");
  assert.equal(await stage(page).getAttribute("aria-label"), "creature.sprite, left");
  await toOverview(page);
  await eventually(() => tiles(page), ["atlas", "creature"]);
});

test("a name that starts a message keeps its letter case", async (t) => {
  const page = await open(t);
  const trim = 'frameX="left" frameY="0" frameWidth="1" frameHeight="1"';
  const frame = `<SubTexture name="a0" x="0" y="0" width="1" height="1" ${trim}/>`;
  const at = folderOf({ "a.xml": `<TextureAtlas>${frame}</TextureAtlas>`, "a.png": png("R") });
  await drop(page, at("a.xml"), at("a.png"));
  await page.getByRole("tab", { name: "Problems" }).click();
  const message = await problem(page, "not a number").locator(".problem-text").textContent();
  assert.match(message, /^frameX is "left"/);
});
