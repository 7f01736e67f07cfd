// Drives the built page in Chromium.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launchChromium } from "../../tools/build/chromium.js";
import { root } from "../../tools/build/run.js";
import { COLOURS } from "./files.js";
import { serve } from "./server.js";

const PATIENCE = 20_000;

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/**
 * Starts a browser for a file's tests, and gives a function that opens the page for one test.
 * The page is served under a sub-path. It starts paused unless `reducedMotion` says otherwise,
 * and an uncaught error or a request to another origin fails the test, unless it matches
 * `tolerates`. `before(page)` runs before the page loads.
 */
export function usePage(browserArguments = []) {
  let browser, server;
  before(async () => {
    browser = await launchChromium(browserArguments);
    server = await serve({ "/some/where/": join(root, "www/dist") });
  });
  after(async () => {
    await browser?.close();
    server?.close();
  });
  return async (test, { before, tolerates, ...options } = {}) => {
    const defaults = {
      viewport: { width: 1280, height: 800 },
      reducedMotion: "reduce",
      serviceWorkers: "block",
    };
    const context = await browser.newContext({ ...defaults, ...options });
    const page = await context.newPage();
    const faults = [];
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => tolerates?.test(String(error)) || faults.push(error.stack));
    page.on(
      "request",
      (request) => new URL(request.url()).origin !== server.origin && faults.push(request.url()),
    );
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    await before?.(page);
    await page.goto(`${server.origin}/some/where/`);
    await page.getByRole("button", { name: "Open files" }).waitFor();
    return page;
  };
}

/** Drags files and folders from disk onto the page, through the browser's own input path. */
export function drop(page, ...files) {
  return dropAt(page, [200, 200], ...files);
}

export async function dropAt(page, [x, y], ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x, y, data });
  }
  await session.detach();
}

/** Drops a mod, which opens on its overview, and goes on to the first of its sprites. */
export async function dropMod(page, ...files) {
  await drop(page, ...files);
  await page.locator(".verdict > :not(.quiet)").first().waitFor();
  await page.locator(".mod-tile").first().click();
  await stage(page).waitFor();
}

/** Waits until `read()` gives `expected`. */
export async function eventually(read, expected) {
  for (const end = Date.now() + PATIENCE; ; await setTimeout(30)) {
    const actual = await read();
    try {
      return assert.deepEqual(actual, expected);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** What a canvas holds, cropped to what is drawn: its place, size and RGBA bytes. */
export function drawn(canvas) {
  return canvas
    .evaluate((element) => {
      const { width, height, data } = element
        .getContext("2d")
        .getImageData(0, 0, element.width, element.height);
      let [left, top, right, bottom] = [width, height, 0, 0];
      for (let at = 0; at < width * height; at++) {
        if (data[at * 4 + 3] === 0) continue;
        const [x, y] = [at % width, Math.floor(at / width)];
        [left, top, right, bottom] = [
          Math.min(left, x),
          Math.min(top, y),
          Math.max(right, x + 1),
          Math.max(bottom, y + 1),
        ];
      }
      if (right === 0) return { left: 0, top: 0, width: 0, height: 0, base64: "" };
      const crop = element.getContext("2d").getImageData(left, top, right - left, bottom - top);
      let text = "";
      for (let at = 0; at < crop.data.length; at += 8192)
        text += String.fromCharCode(...crop.data.subarray(at, at + 8192));
      return { left, top, width: crop.width, height: crop.height, base64: btoa(text) };
    })
    .then(({ base64, ...place }) => ({ ...place, pixels: Buffer.from(base64, "base64") }));
}

/** What a canvas holds, in the letters of COLOURS with `/` between rows; `?` for any other. */
export async function letters(canvas) {
  const { width, height, pixels } = await drawn(canvas);
  if (width * height > 4096) return `${width}×${height} pixels`;
  const letter = (at) =>
    Object.keys(COLOURS).find((key) =>
      pixels.subarray(at * 4, at * 4 + 4).equals(Buffer.from(COLOURS[key])),
    ) ?? "?";
  const row = (y) => Array.from({ length: width }, (_, x) => letter(y * width + x)).join("");
  return Array.from({ length: height }, (_, y) => row(y)).join("/");
}

export const stage = (page) => page.locator("#viewport");

/** Turns the overlays off and goes to actual size, so that the stage holds just the art. */
export async function bare(page) {
  await page.getByRole("button", { name: "Overlays" }).click();
  for (const box of await page
    .getByRole("group", { name: "Overlays" })
    .getByRole("checkbox")
    .all()) {
    await box.uncheck();
  }
  await page.getByRole("button", { name: "1:1" }).click();
}

/** The file names of the sprites in sight in the library. */
export function sprites(page) {
  return page.locator('[role=treeitem][aria-level="1"] .row-text > span').allTextContents();
}

/** Clicks a sprite or an animation in the library. */
export function choose(page, name) {
  return page.getByRole("tree").getByText(name, { exact: true }).first().click();
}
