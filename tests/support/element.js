// Drives pages that use <sprite-scope> in Chromium.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before } from "node:test";
import { launchChromium } from "../../tools/build/chromium.js";
import { root } from "../../tools/build/run.js";
import { folderOf, samples } from "./files.js";
import { serve } from "./server.js";
import { instrument } from "./watch.js";

export const SCRIPT = '<script type="module" src="/dist/element.js"></script>';

/**
 * Starts a browser for a file's tests, and gives a function that opens `body` as a page beside
 * `files`. The page has `seen`, from watch.js, and `requests`, the addresses that its server was
 * asked for. An uncaught error fails the test.
 */
export function useElement() {
  let browser;
  before(async () => (browser = await launchChromium()));
  after(() => browser?.close());
  return async (test, body, files = {}, { csp, intercept, mounts, ...options } = {}) => {
    const head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>';
    const html = `${head}<link rel="icon" href="data:,">${SCRIPT}<main>${body}</main>`;
    const folder = folderOf({ ...files, "index.html": html });
    const requests = [];
    const served = { ...mounts, "/dist/": join(root, "dist"), "/samples/": samples, "/": folder() };
    const server = await serve(served, (request, response) => {
      requests.push(request.url);
      if (csp) response.setHeader("content-security-policy", csp);
      return intercept?.(request, response);
    });
    const context = await browser.newContext(options);
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    test.after(async () => {
      await context.close();
      server.close();
      assert.deepEqual(faults, []);
    });
    await page.addInitScript(instrument);
    await page.goto(`${server.origin}/`);
    return Object.assign(page, { requests, origin: server.origin });
  };
}

export const element = (page, index = 0) => page.locator("sprite-scope").nth(index);
export const canvas = (page, index = 0) => element(page, index).locator("canvas");
export const message = (page, index = 0) => element(page, index).getByRole("alert");

/** The types of the events that elements have fired, but for `timeupdate`. */
export const events = (page) => page.evaluate(() => window.seen.events.map(({ type }) => type));

/** Waits for the `count`th event of a type, and gives its error's code and its message. */
export async function fired(page, type, count = 1) {
  const find = ([type, count]) => window.seen.events.filter((it) => it.type === type)[count - 1];
  return (await page.waitForFunction(find, [type, count], { polling: 20 })).jsonValue();
}
