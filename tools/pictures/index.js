// Redraws the pictures in docs/pictures: all of them, or those named as arguments. It follows each
// guide's steps in the page that was built last.

import { unzipSync } from "fflate";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, press, tab } from "../../tests/support/editing.js";
import { folderOf, samples } from "../../tests/support/files.js";
import { choose, drop, dropMod, stage } from "../../tests/support/page.js";
import { serve } from "../../tests/support/server.js";
import { launchChromium } from "../build/chromium.js";
import { root } from "../build/run.js";
import { input } from "./inputs.js";

const MOST_BYTES = 60_000;

const see = (page, text) => page.getByText(text).first().waitFor();

async function startNew(page, kind, frames) {
  await drop(page, frames);
  await stage(page).waitFor();
  await press(page, "New");
  await button(page.getByRole("dialog"), kind).click();
}

async function startAligning(page) {
  await dropMod(page, input("unaligned/rooftop-jam"));
  await tab(page, "Edit");
  await press(page, "Align automatically…");
  await button(page, "Move 4 poses").waitFor();
}

/** What leads to each picture. If a dialog is then open, the picture is of that. */
const STEPS = {
  async page(page) {
    await page.emulateMedia({ colorScheme: "dark" });
    await dropMod(page, input("rooftop-jam"));
    await choose(page, "singRIGHT");
    await tab(page, "Edit");
    await page.getByLabel("Ghost").selectOption({ label: "idle" });
  },
  async "preview-a-sprite"(page) {
    await drop(page, ...["xml", "png"].map((it) => join(samples, `sparrow/boombox.${it}`)));
    await choose(page, "sing up");
  },
  async "check-and-fix-a-mod"(page) {
    await drop(page, input("broken/rooftop-jam"));
    await see(page, "Fix 1 problem");
  },
  async "make-a-character"(page) {
    await startNew(page, "Funkin' character", input("boombox"));
    await see(page, "5 poses");
  },
  "align-poses": startAligning,
  async "port-a-character"(page) {
    await dropMod(page, input("rooftop-jam"));
    await tab(page, "Edit");
    await press(page, "Port, turn or shrink…");
    await page.getByRole("radio", { name: "V-Slice" }).check();
    await page.getByRole("radiogroup", { name: "New slot" }).getByLabel("Player").check();
  },
  async "pack-a-sheet"(page) {
    await startNew(page, "Sprite sheet", input("boombox"));
    await press(page, "Pack");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await tab(page, "Sheet");
  },
  async "try-a-stage"(page) {
    await dropMod(page, input("rooftop-jam"));
    await press(page, "Show on a stage");
    await see(page, "Back to front");
  },
  async "make-a-badguy"(page) {
    await startNew(page, "SuperTux sprite", input("sprout.png"));
    await page.getByLabel("Name of row 2").fill("squished-left");
    await press(page, "Make the sprite");
    await press(page, "In game");
  },
  async "draw-a-dragonfly-sprite"(page) {
    await drop(page, join(samples, "dragonfly"));
    await tab(page, "Edit");
    await see(page, "Brush");
  },
  async "make-a-weingine-creature"(page) {
    await startNew(page, "WeiNGINE sprite", join(samples, "weingine/warden"));
    for (const name of ["Frame 1", "Frame 4", "Add an action", "Frame 5", "Frame 12"]) {
      await press(page, name);
    }
  },
  async "compare-versions"(page) {
    await startAligning(page);
    await press(page, "Move 4 poses");
    await tab(page, "Details");
    await press(page, "Compare");
    await page.getByRole("button", { name: /^singRIGHT/ }).click();
  },
  async "make-a-gif"(page) {
    await drop(page, join(samples, "supertux"));
    await press(page, "Export");
    await see(page, "Fit within");
  },
  async "put-a-sprite-on-a-site"(page) {
    await drop(page, join(samples, "sparrow"));
    await press(page, "Embed");
    await see(page, "Snippet");
  },
  async "make-a-gallery"(page) {
    await drop(page, input("rooftop-jam"));
    await press(page, "Share");
    const [zip] = await Promise.all([page.waitForEvent("download"), press(page, /^Download/)]);
    mounts["/gallery/"] = folderOf(unzipSync(readFileSync(await zip.path())))();
    await page.setViewportSize({ width: 820, height: 680 });
    await page.goto(`${server.origin}/gallery/`);
  },
};

const mounts = { "/page/": join(root, "www/dist") };
const server = await serve(mounts);
const browser = await launchChromium();
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS)) {
    const page = await browser.newPage({
      viewport: { width: 1180, height: 720 },
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    await page.goto(`${server.origin}/page/`);
    await button(page, "New").waitFor();
    await STEPS[name](page);
    await page.mouse.move(0, 0);
    // Nothing says when every thumbnail has been drawn, so wait until the screen stays the same.
    for (let last, now; !last?.equals(now); await page.waitForTimeout(1500)) {
      [last, now] = [now, await page.screenshot()];
    }
    const dialog = page.getByRole("dialog");
    const box = (await dialog.count()) > 0 && (await dialog.boundingBox());
    const session = await page.context().newCDPSession(page);
    let bytes;
    for (const quality of [80, 70, 60, 45, 30]) {
      const options = { format: "webp", quality, ...(box && { clip: { ...box, scale: 1 } }) };
      bytes = Buffer.from((await session.send("Page.captureScreenshot", options)).data, "base64");
      if (bytes.length <= MOST_BYTES) break;
    }
    writeFileSync(join(root, `docs/pictures/${name}.webp`), bytes);
    console.log(`${name}: ${Math.round(bytes.length / 1000)} kB`);
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
