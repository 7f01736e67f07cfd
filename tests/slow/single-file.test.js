// spritescope.html, alone in a folder on a disk, with no network.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { launchChromium } from "../../tools/build/chromium.js";
import { root } from "../../tools/build/run.js";
import { run } from "../cli/run.js";
import { press, tab } from "../support/editing.js";
import { folderOf, zip } from "../support/files.js";
import { choose, drawn, drop, eventually, stage } from "../support/page.js";
import { serve } from "../support/server.js";
import { creature } from "../support/sprites.js";
import { coloursAt, yardMod } from "../support/stages.js";

const whole = readFileSync(join(root, "www/dist/spritescope.html"), "utf8");

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser?.close());

/** An uncaught error, or a request for any other file, fails the test. */
async function open(t, html = whole) {
  const name = "my tools/spritescope (1).html";
  const address = pathToFileURL(folderOf({ [name]: html })(name)).href;
  const viewport = { width: 1280, height: 800 };
  const page = await browser.newPage({ viewport, offline: true, reducedMotion: "reduce" });
  const faults = [];
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => {
    if (request.url() !== address && !/^(blob|data):/.test(request.url()))
      faults.push(request.url());
  });
  t.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  await page.goto(address);
  return page;
}

async function openWith(t, path) {
  const page = await open(t);
  await page.getByRole("button", { name: "Open files" }).waitFor();
  await drop(page, path);
  return page;
}

async function download(page, name) {
  const button = page.getByRole("dialog").getByRole("button", { name, exact: true });
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await file.path());
}

test("every sample opens, and every picture loads", async (t) => {
  const page = await open(t);
  const cards = page.getByRole("list", { name: "Samples" }).getByRole("button");
  await cards.first().waitFor();
  const areLoaded = () => [...document.images].every((image) => image.naturalWidth > 0);
  await page.waitForFunction(areLoaded);
  for (const card of await cards.all()) {
    await card.click();
    await stage(page).waitFor();
    await eventually(async () => (await drawn(stage(page))).width > 20, true);
    assert.deepEqual(await page.getByRole("alert").allTextContents(), []);
    await press(page, "Samples");
  }
});

test("a zip is edited as text, exported as the command line would, and kept as a draft", async (t) => {
  const at = folderOf({ ...creature, "c.zip": await zip(creature) });
  const page = await openWith(t, at("c.zip"));
  await choose(page, "right");
  await press(page, "Export");
  run(at(), ["export", "creature", "--animation", "right", "-o", "o.gif"]);
  assert.deepEqual(await download(page, "Export"), readFileSync(at("o.gif")));
  await page.keyboard.press("Escape");

  await tab(page, "Source");
  await page.locator(".cm-line").last().click();
  await page.keyboard.type("; kept");
  const hasDraft = async () => {
    const [{ name } = {}] = await indexedDB.databases();
    if (!name) return false;
    const resultOf = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await resultOf(indexedDB.open(name));
    const count = (store) => resultOf(database.transaction(store).objectStore(store).count());
    return (await Promise.all([...database.objectStoreNames].map(count))).some(Boolean);
  };
  await eventually(() => page.evaluate(hasDraft), true);
});

test("a stage's Lua script runs", async (t) => {
  const script =
    "function onCreate() makeLuaSprite('pond', 'pond', 7 * 100, 100) addLuaSprite('pond') end";
  const page = await openWith(t, folderOf({ ...yardMod, "yard/stages/yard.lua": script })("yard"));
  await page.locator(".mod-tile", { hasText: "yard" }).click();
  await eventually(() => coloursAt(page, [750, 150]), "B");
});

test("Embed's download holds the element, and plays on a server", async (t) => {
  const page = await openWith(t, folderOf(creature)("creature"));
  await press(page, "Embed");
  const server = await serve({ "/": folderOf(unzipSync(await download(page, "Download zip")))() });
  const visitor = await browser.newPage();
  t.after(() => visitor.close().finally(() => server.close()));
  await visitor.goto(server.origin);
  await visitor.waitForFunction(() => document.querySelector("sprite-scope").loaded);
});

test("a download that was cut short says so", async (t) => {
  const page = await open(t, whole.slice(0, whole.length / 2));
  await page.getByText("This file is damaged").waitFor();
});
