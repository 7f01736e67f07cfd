// The page without a network, and after a new release.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findChromium } from "../../tools/build/chromium.js";
import { buildOfflineWorker } from "../../tools/build/offline.js";
import { root } from "../../tools/build/run.js";
import { folderOf, zip } from "../support/files.js";
import { bare, drawn, drop, eventually, letters, stage } from "../support/page.js";
import { serve } from "../support/server.js";
import { creature } from "../support/sprites.js";
import { chromium } from "playwright-core";

const CACHING = { timeout: 120_000, polling: 200 };

/** Visits a copy of the page once. `network.up = false` then cuts every connection. */
async function visit(t) {
  const site = folderOf({})();
  cpSync(join(root, "www/dist"), site, { recursive: true });
  const network = { up: true };
  const server = await serve({ "/tools/": site }, (request, response) => {
    // As GitHub Pages does.
    response.setHeader("cache-control", "max-age=600");
    return !network.up && request.destroy();
  });
  // A private window cannot install anything, so this one has a profile.
  const options = { executablePath: await findChromium(), reducedMotion: "reduce" };
  const context = await chromium.launchPersistentContext(folderOf({})(), options);
  t.after(() => context.close().finally(() => server.close()));
  const open = async () => {
    const page = await context.newPage();
    await page.goto(`${server.origin}/tools/`);
    return page;
  };
  const page = await open();
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, CACHING);
  return { site, network, page, open };
}

test("after one visit the page can be installed, and works offline", async (t) => {
  const { network, page } = await visit(t);
  const session = await page.context().newCDPSession(page);
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  network.up = false;
  await session.send("Network.clearBrowserCache");
  await page.reload();
  await page.getByRole("button", { name: "WeiNGINE" }).click();
  await page.getByRole("button", { name: "North (8)" }).click();
  await eventually(async () => (await drawn(stage(page))).width > 50, true);
  await drop(page, folderOf({ "mod.zip": await zip(creature) })("mod.zip"));
  await page.getByRole("heading", { name: "creature.sprite" }).waitFor();
  await bare(page);
  await eventually(() => letters(stage(page)), "RGB/YCM");
});

test("a new release shows on the next visit, and then replaces the offline copy", async (t) => {
  const { site, network, page, open } = await visit(t);
  const index = join(site, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace("<title>", "<title>New "));
  writeFileSync(join(site, "assets/new-1.js"), "export default 1");
  await buildOfflineWorker(site);
  const address = page.url();
  // A reload would pass the browser's cache by, where a link does not.
  await page.goto("about:blank");
  await page.goto(address);
  assert.equal(await page.title(), "New Spritescope");
  await page.evaluate(async () => {
    window.registration = await (await navigator.serviceWorker.ready).update();
  });
  await page.waitForFunction(() => window.registration.waiting, null, CACHING);
  network.up = false;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  // The old worker still serves this page of the new release.
  assert.equal(await page.evaluate(async () => (await import("./assets/new-1.js")).default), 1);
  await page.close();

  await eventually(async () => {
    const next = await open();
    const seen = [
      await next.title(),
      await next.evaluate(async () => (await caches.keys()).length),
    ];
    await next.close();
    return seen;
  }, ["New Spritescope", 1]);
});
