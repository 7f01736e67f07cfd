// A first visit over a slow link. It needs the release build, whose sizes it holds.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { after, before, test } from "node:test";
import { launchChromium } from "../../tools/build/chromium.js";
import { root } from "../../tools/build/run.js";
import { folderOf, samples, zip } from "../support/files.js";
import { bare, drop, eventually, letters, stage } from "../support/page.js";
import { firstDrawn, firstVisit, serveCompressed, SLOW_LINK } from "../support/slow-link.js";
import { creature } from "../support/sprites.js";

const PAGE_CORE = statSync(join(root, "www/wasm/page/core_bg.wasm")).size;
const isPageCore = (path) => statSync(join(root, "www/dist", path)).size === PAGE_CORE;

let browser, server;
/** The page's core is held back until this settles. */
let gate;
before(async () => {
  browser = await launchChromium();
  server = await serveCompressed((path) => isPageCore(path) && gate);
});
after(async () => {
  await browser?.close();
  server?.close();
});

async function visit(t, link = SLOW_LINK) {
  let open;
  gate = new Promise((resolve) => (open = resolve));
  server.sent.length = 0;
  const { page, setLink } = await firstVisit(browser, server.origin, link);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  t.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  await page.getByRole("button", { name: "Open files" }).waitFor();
  await setLink(undefined);
  return { page, sendCore: open };
}

const PICKS = {
  "a character": async () => [join(samples, "sparrow"), "boombox.json"],
  "a SuperTux sprite": async () => [join(samples, "supertux"), "sprout.sprite"],
  "a WeiNGINE creature": async () => [join(samples, "weingine"), "warden.xml"],
  "a Dragonfly sprite": async () => [join(samples, "dragonfly/jellyfish-spr.txt")],
  "a zip": async () => [folderOf({ "a.zip": await zip(creature) })("a.zip"), "creature.sprite"],
};

for (const [kind, pick] of Object.entries(PICKS)) {
  test(`${kind} plays before the page's core arrives, after at most 600 kB`, async (t) => {
    const [path, name = basename(path)] = await pick();
    const { page } = await visit(t);
    await drop(page, path);
    await firstDrawn(page, ".first-look canvas");
    await page.getByRole("heading", { name }).waitFor();
    const bytes = server.sent.reduce((sum, [, size]) => sum + size, 0);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= 600_000, `${bytes} bytes:\n${server.sent.join("\n")}`);
  });
}

test("files picked one by one move at once, and are all open when the core arrives", async (t) => {
  const { page, sendCore } = await visit(t);
  await page.locator("#pick-files").setInputFiles(join(samples, "sparrow/boombox.xml"));
  await page.locator("#pick-files").setInputFiles(join(samples, "sparrow/boombox.png"));
  await firstDrawn(page, ".first-look canvas");
  const picture = () => page.locator(".first-look canvas").evaluate((it) => it.toDataURL());
  const first = await picture();
  await eventually(async () => (await picture()) !== first, true);

  sendCore();
  await firstDrawn(page, "#viewport");
  await page.getByRole("heading", { name: "boombox.xml" }).waitFor();
  assert.equal(await page.locator(".first-look").count(), 0);
  assert.ok(!server.sent.some(([path]) => path === "offline.js"));
  await page.evaluate(() => navigator.serviceWorker.ready);
  assert.ok(!server.sent.some(([path]) => path === "spritescope.html"));
});

test("a drop that comes before the core opens after it, on a link that seemed fast", async (t) => {
  const { page, sendCore } = await visit(t, null);
  await drop(page, folderOf({ "a.zip": await zip(creature) })("a.zip"));
  await page.getByText("Downloading the tools").waitFor();
  sendCore();
  await bare(page);
  await page.getByRole("button", { name: "Pause" }).click();
  await eventually(async () => (await letters(stage(page))).length, "RGB/YCM".length);
});
