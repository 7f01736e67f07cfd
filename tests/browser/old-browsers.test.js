// What a browser that is too old is told, by the page and by dist/element.js.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { launchChromium } from "../../tools/build/chromium.js";
import { root } from "../../tools/build/run.js";
import { SCRIPT } from "../support/element.js";
import { folderOf } from "../support/files.js";
import { serve } from "../support/server.js";
import { atlas } from "../support/sprites.js";

/** In WebAssembly, the byte 0x7b is SIMD's type. */
function withoutSimd() {
  const { validate } = WebAssembly;
  WebAssembly.validate = (bytes) => !bytes.includes(0x7b) && validate(bytes);
}

function withoutHas() {
  const { supports } = CSS;
  CSS.supports = (...test) => !test[0].includes(":has") && supports(...test);
}

/** As in Safari before 16.4. */
function withoutConstructedSheets() {
  delete Document.prototype.adoptedStyleSheets;
  window.CSSStyleSheet = () => {};
}

let browser, server;
before(async () => {
  const tag =
    '<sprite-scope src="atlas.xml" onerror="window.code = event.error.code"></sprite-scope>';
  const wiki = folderOf({ ...atlas, "index.html": SCRIPT + tag })();
  browser = await launchChromium();
  server = await serve({
    "/wiki/": wiki,
    "/dist/": join(root, "dist"),
    "/": join(root, "www/dist"),
  });
});
after(async () => {
  await browser?.close();
  server?.close();
});

async function visit(t, path, age) {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  t.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  await page.addInitScript(age);
  await page.goto(server.origin + path);
  return page;
}

for (const age of [withoutSimd, withoutHas]) {
  test(`the page names the versions that it needs: ${age.name}`, async (t) => {
    const page = await visit(t, "/", age);
    assert.match(await page.getByRole("alert").innerText(), /too old[^]*Firefox 121/);
    assert.equal(await page.getByRole("button").count(), 0);
  });
}

for (const age of [withoutSimd, withoutConstructedSheets]) {
  test(`the element gives the error old-browser: ${age.name}`, async (t) => {
    const page = await visit(t, "/wiki/", age);
    assert.equal(await (await page.waitForFunction(() => window.code)).jsonValue(), "old-browser");
    const shown = await page.locator("sprite-scope").evaluate((it) => it.shadowRoot.textContent);
    assert.match(shown, /too old/);
  });
}
