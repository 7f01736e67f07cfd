// Unsaved work outlasts the tab.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { draftTexts, reload, stored } from "../support/drafts.js";
import { button, press, saved, set, tab, withHandles } from "../support/editing.js";
import { folderOf } from "../support/files.js";
import { bare, choose, drop, eventually, letters, stage, usePage } from "../support/page.js";
import { creature, creatureWith, psychMod, ship } from "../support/sprites.js";

const open = usePage();
const SHIP = ship["ship-spr.txt"];
const slowed = (ticks) => SHIP.replace("slowdown 5", `slowdown ${ticks}`);
const offered = (page) => page.locator(".drafts strong").allTextContents();
const slowdown = (page) => page.getByLabel("Slowdown", { exact: true });
const text = async (page, how) => (await saved(page, how)).bytes.toString();
const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/drafts/${name}`, import.meta.url)));
const FIXTURE = fixture("v1.json");

async function edited(page, path, ticks = 9) {
  await drop(page, path);
  await tab(page, "Edit");
  await set(page, "Slowdown", ticks);
  await eventually(async () => (await draftTexts(page)).includes(slowed(ticks)), true);
}

/** Writes records whose bytes are given as `{ base64 }`. */
function store(page, records, version = 1) {
  const write = async ([json, version]) => {
    const stores = JSON.parse(json, (_, value) =>
      value?.base64 ? Uint8Array.from(atob(value.base64), (it) => it.charCodeAt(0)) : value,
    );
    const request = indexedDB.open("spritescope", version);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("drafts", { keyPath: "id" });
      request.result.createObjectStore("files", { keyPath: ["draft", "path"] });
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction(["drafts", "files"], "readwrite");
    for (const [name, all] of Object.entries(stores)) {
      for (const record of all) transaction.objectStore(name).put(record);
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
  };
  return page.evaluate(write, [JSON.stringify(records), version]);
}

test("after a reload, an edit comes back with its images and is saved in place", async (t) => {
  const page = await open(t);
  await drop(page, folderOf(creature)("creature"));
  await tab(page, "Details");
  const isFetched = () => performance.getEntries().some(({ name }) => /\/Offers-/.test(name));
  assert.equal(await page.evaluate(isFetched), false);
  await tab(page, "Edit");
  await set(page, "Hitbox x", 5);
  await eventually(async () => (await stored(page, "files")).length, 2);
  // This is still being typed when the page goes.
  await page.getByLabel("Hitbox y").fill("1");
  await reload(page);
  await eventually(() => offered(page), ["creature.sprite"]);
  await press(page, "Restore");
  await page.getByText("Restored creature.sprite.").waitFor();
  await bare(page);
  await eventually(() => letters(stage(page)), "RGB/YCM");
  await press(page, "Undo");
  await eventually(() => draftTexts(page), []);
  await press(page, "Redo");
  const expected = creatureWith(5, 1);
  await eventually(() => draftTexts(page), [expected]);
  const disk = await withHandles(page, creature);
  await press(page, "Save");
  await press(page, "Save in place");
  await eventually(() => disk.read("creature/creature.sprite"), expected);
  await eventually(() => draftTexts(page), []);
  assert.deepEqual(await stored(page, "files"), []);
});

test("new sprites of one name are both kept, and a draft can be discarded", async (t) => {
  const page = await open(t);
  for (const [index, art] of ["a", "b", "c"].entries()) {
    await press(page, "New");
    await press(page, "Dragonfly sprite");
    await press(page, "Start drawing");
    await page.getByLabel("The frame's characters").press("Control+Home");
    await page.keyboard.type(art);
    await eventually(async () => (await draftTexts(page)).length, index + 1);
    await reload(page);
    await eventually(async () => (await offered(page)).length, index + 1);
  }
  await button(page, "Discard").first().click();
  await press(page, "Discard it");
  await eventually(async () => (await offered(page)).length, 2);
  await press(page, "Restore all");
  await page.getByRole("dialog").getByText("new-spr.txt has other unsaved edits").waitFor();
  await press(page, "Open separately");
  await page.getByText("Not saved: new-spr.txt, new-spr.txt").waitFor();
  const arts = async () => (await draftTexts(page)).map((it) => /<BODY>\n(.)/.exec(it)[1]).sort();
  await eventually(arts, ["a", "b"]);
  await eventually(() => offered(page), []);
});

test("a draft goes onto its file if that is open, with a warning if it has changed", async (t) => {
  const page = await open(t);
  const path = folderOf(ship)("ship-spr.txt");
  await edited(page, path);
  await reload(page);
  await drop(page, path);
  await tab(page, "Edit");
  await press(page, "Restore");
  await eventually(() => slowdown(page).inputValue(), "9");

  writeFileSync(path, slowed(7));
  await drop(page, path);
  await page.getByText("ship-spr.txt has changed since you began editing").waitFor();
  await press(page, "Keep my edits");

  await reload(page);
  await drop(page, path);
  await tab(page, "Edit");
  await press(page, "Restore");
  await page.getByRole("dialog", { name: "The original has changed" }).waitFor();
  await press(page, "Cancel");
  assert.deepEqual(await draftTexts(page), [slowed(9)]);
  await press(page, "Restore");
  await press(page, "Use my draft");
  await eventually(() => slowdown(page).inputValue(), "9");
  await press(page, "Undo");
  await eventually(() => slowdown(page).inputValue(), "7");
});

test("two tabs keep their own drafts, and one's is offered only when it has crashed", async (t) => {
  const first = await open(t);
  const path = folderOf(ship)("ship-spr.txt");
  await edited(first, path, 8);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await button(second, "Open files").waitFor();
  await edited(second, path, 9);
  assert.deepEqual((await draftTexts(second)).sort(), [slowed(8), slowed(9)]);
  assert.deepEqual([await offered(first), await offered(second)], [[], []]);
  await press(second, "Undo");
  await eventually(() => draftTexts(second), [slowed(8)]);
  (await first.context().newCDPSession(first)).send("Page.crash").catch(() => {});
  await press(second, "Restore");
  await eventually(() => slowdown(second).inputValue(), "8");
});

test("full or refused storage gives a message, and editing goes on", async (t) => {
  const full = await open(t);
  const session = await full.context().newCDPSession(full);
  const { origin } = new URL(full.url());
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const refuse = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("access is denied", "SecurityError");
    };
  };
  const refused = await open(t, { before: (page) => page.addInitScript(refuse) });
  for (const [page, why] of [
    [full, /its storage is full/],
    [refused, /access is denied/],
  ]) {
    await drop(page, folderOf(ship)("ship-spr.txt"));
    await tab(page, "Edit");
    await set(page, "Slowdown", 8);
    await page.getByRole("alert").getByText(why).waitFor();
    await set(page, "Slowdown", 9);
    assert.equal(await text(page), slowed(9));
  }
});

test("an image past the limit is asked for, and the mod dropped again keeps the edit", async (t) => {
  const page = await open(t);
  const files = psychMod("mod", { amy: {} });
  const sheet = "mod/images/characters/art.png";
  files[sheet] = Buffer.concat([files[sheet], Buffer.alloc(64 << 20)]);
  const mod = folderOf(files)("mod");
  await drop(page, mod);
  await tab(page, "Edit");
  await set(page, "Offset x", 3);
  await eventually(async () => (await stored(page, "files")).length, 1);
  await reload(page);
  await press(page, "Restore");
  await page.getByText("Needs art.png").waitFor();
  await drop(page, mod);
  await press(page, "Keep my edits");
  await page.getByText("Needs art.png").waitFor({ state: "detached" });
  assert.equal(await page.getByLabel("Offset x").inputValue(), "3");
});

test("a stored draft of an atlas brings back its changed sheet", async (t) => {
  const page = await open(t);
  await store(page, fixture("v1-companions.json"));
  await reload(page);
  await press(page, "Restore");
  await page.getByText("Restored dot.xml.").waitFor();
  await choose(page, "jump");
  await bare(page);
  await eventually(() => letters(stage(page)), "BY");
});

test("drafts of version 1 are restored, and one of a later version is left alone", async (t) => {
  const page = await open(t);
  const later = { ...FIXTURE.drafts[0], id: "later", version: 2 };
  await store(page, { ...FIXTURE, drafts: [...FIXTURE.drafts, later] }, 2);
  await reload(page);
  await eventually(() => offered(page), ["new-spr.txt", "snail.sprite"]);
  await press(page, "Restore all");
  await page.getByText("Restored new-spr.txt.").waitFor();
  await eventually(() => page.getByLabel("Cursor").textContent(), "Row 1, column 1: h");
  await choose(page, "snail.sprite");
  await choose(page, "hop");
  await bare(page);
  await eventually(() => letters(stage(page)), "BY");
  await choose(page, "left");
  await eventually(() => letters(stage(page)), "RG");
  await page.getByText("Not saved: snail.sprite, hop.png and 1 more").waitFor();
  await press(page, "Close all");
  await press(page, "Close anyway");
  await eventually(async () => (await stored(page, "drafts")).map(({ id }) => id), ["later"]);
});
