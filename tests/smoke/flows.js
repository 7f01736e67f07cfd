// The main flows, in the browsers named as arguments.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { PNG } from "pngjs";
import { By, Key, until } from "selenium-webdriver";
import { root, stop } from "../../tools/build/run.js";
import { EFFECTS, effects, EFFECTS_TOLERANCE } from "../support/effects.js";
import { COLOURS, folderOf, samples, zip } from "../support/files.js";
import { eventually } from "../support/page.js";
import { serve } from "../support/server.js";
import { atlas, creature, CREATURE_SPRITE } from "../support/sprites.js";
import { BROWSERS, startBrowser } from "./browsers.js";
import { compareEffects } from "./effects.js";

const PATIENCE = 30_000;
const FORMATS = [
  "sparrow/boombox.json",
  "supertux/sprout.sprite",
  "weingine/warden.xml",
  "dragonfly/jellyfish-spr.txt",
];

const names = process.argv.slice(2);
if (names.length === 0 || names.some((name) => !Object.hasOwn(BROWSERS, name))) {
  stop(`Name one or more of: ${Object.keys(BROWSERS).join(", ")}`);
}
const at = folderOf({ ...atlas, ...effects, "creature.zip": await zip(creature) });

/** In the page: keeps what would be downloaded, since WebDriver has no way to fetch it. */
function watchPage() {
  Object.assign(window, { downloads: [], faults: [] });
  HTMLAnchorElement.prototype.click = async function () {
    window.downloads.push([...new Uint8Array(await (await fetch(this.href)).arrayBuffer())]);
  };
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
}

/** In the page: of every seventh pixel of a canvas, how many have each opaque colour. */
function countColours(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const counts = {};
  for (let at = 0; at < data.length; at += 4 * 7) {
    const colour = data.subarray(at, at + 4).join();
    if (data[at + 3] === 255) counts[colour] = (counts[colour] ?? 0) + 1;
  }
  return counts;
}

for (const name of names) {
  test(name, async (t) => {
    let embedded = "";
    const server = await serve(
      {
        "/spritescope/dist/": join(root, "dist"),
        "/samples/": samples,
        "/support/": join(root, "tests/support"),
        "/wiki/": at(),
        "/": join(root, "www/dist"),
      },
      ({ url }, response) =>
        url === "/wiki/page" &&
        response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html>${embedded}`),
    );
    t.after(() => server.close());
    const driver = await startBrowser(t, name);
    t.diagnostic(`${name} ${(await driver.getCapabilities()).getBrowserVersion()}`);
    await driver.manage().window().setRect({ width: 1280, height: 900 });

    const find = (by) => driver.wait(until.elementLocated(by), PATIENCE);
    const named = (tag, text, within = "") =>
      find(By.xpath(`${within}//${tag}[normalize-space()="${text}" or @aria-label="${text}"]`));
    const press = (text, within) => named("button", text, within).click();
    const pick = (...paths) => find(By.id("pick-files")).sendKeys(paths.map(at).join("\n"));
    const download = async () =>
      Buffer.from(
        await driver.wait(() => driver.executeScript("return downloads.shift()"), PATIENCE),
      );
    const colours = (canvas) => driver.executeScript(countColours, canvas);
    /** Which of the six colours of the test sprites cover a good part of a canvas. */
    const shows = async (canvas) => {
      const counts = await colours(await canvas);
      return [..."RGBYCM"].filter((letter) => counts[COLOURS[letter].join()] > 100).join("");
    };
    const stage = () => find(By.id("viewport"));

    await driver.get(`${server.origin}/`);
    await driver.executeScript(watchPage);

    await t.test("open a zip, and play it", async () => {
      await pick("creature.zip");
      await named("h2", "creature.sprite");
      // The hitbox tints all but the left column of each frame.
      await eventually(() => shows(stage()), "RY");
      await eventually(() => shows(stage()), "B");
      await press("Pause");
    });

    await t.test("edit with the controls and in the text, and save", async () => {
      await press("Edit");
      await find(By.css("[role=application][aria-label^=Hitbox]")).sendKeys(Key.ARROW_DOWN);
      await press("Source");
      await find(By.css(".cm-line:last-child")).click();
      await driver.actions().sendKeys(";ok").perform();
      await press("Save");
      assert.equal(String(await download()), `${CREATURE_SPRITE.replace("1 0 2 2", "1 1 2 2")};ok`);
    });

    await t.test("open an atlas, and export it", async () => {
      await press("Details");
      await pick("atlas.xml", "atlas.png");
      await named("h2", "atlas.xml");
      await press("Export");
      await press("Export", "//dialog");
      assert.equal((await download()).toString("latin1", 0, 6), "GIF89a");
      await named("label", "APNG").click();
      await press("Export", "//dialog");
      // The first frame is 3×2, on a canvas that also holds the turned one.
      const { width, data } = PNG.sync.read(await download());
      assert.deepEqual(
        [width, ...data.subarray(0, 24)],
        [3, ...[..."RGBYCM"].flatMap((it) => COLOURS[it])],
      );
      await press("Close", "//dialog");
    });

    await t.test("embed it with the page's snippet", async () => {
      await press("Embed");
      const snippet = () => named("textarea", "Snippet").getProperty("value");
      await eventually(async () => (await snippet()) !== "", true);
      // The server has the element and the sprite already, in folders of its own.
      embedded = (await snippet())
        .replace("spritescope/", "/spritescope/dist/")
        .replace("sprites/atlas/", "");
      assert.deepEqual(await driver.executeScript("return faults"), []);
      embedded = embedded.replace(
        "<sprite-scope ",
        '<sprite-scope style="width:300px;height:200px" ',
      );
      await driver.get(`${server.origin}/wiki/page`);
      await eventually(() => shows(canvasOf(driver)), "RGBYCM");
    });

    await t.test("the element plays every format", async () => {
      for (const path of FORMATS) {
        const load = (src, done) => {
          const element = document.querySelector("sprite-scope");
          element.removeAttribute("animation");
          element.onerror = ({ message }) => done(message);
          element.onload = () =>
            (element.ontimeupdate = () => element.frame > 0 && done("playing"));
          Object.assign(element, { src, ontimeupdate: null });
        };
        assert.equal(await driver.executeAsyncScript(load, `/samples/${path}`), "playing");
        const opaque = Object.values(await colours(await canvasOf(driver)));
        assert.ok(opaque.reduce((sum, count) => sum + count, 0) > 100, `${path} is blank`);
      }
    });

    await t.test("the element draws every effect as an export does", async (t) => {
      const src = "/wiki/effects/Animation.json";
      const differences = await driver.executeScript(compareEffects, src, EFFECTS);
      t.diagnostic(`at most ${Math.max(...differences).toFixed(2)}`);
      assert.deepEqual(
        EFFECTS.filter((_, index) => !(differences[index] <= EFFECTS_TOLERANCE)),
        [],
      );
    });

    await t.test(
      "the single file plays a sample and exports a zip's sprite, from a disk",
      async () => {
        await driver.get(pathToFileURL(join(root, "www/dist/spritescope.html")).href);
        await driver.executeScript(watchPage);
        await find(By.xpath('//button[contains(., "SuperTux")]')).click();
        await named("h2", "sprout.sprite");
        await pick("creature.zip");
        await named("h2", "creature.sprite");
        await eventually(() => shows(stage()), "RY");
        await press("Export");
        await press("Export", "//dialog");
        assert.equal((await download()).toString("latin1", 0, 6), "GIF89a");
        await press("Close", "//dialog");
        await press("Embed");
        await driver.wait(until.elementIsEnabled(await named("button", "Download zip")), PATIENCE);
        await press("Download zip");
        assert.ok("index.html" in unzipSync(await download()));
        assert.deepEqual(await driver.executeScript("return faults"), []);
      },
    );
  });
}

function canvasOf(driver) {
  const find = () => document.querySelector("sprite-scope").shadowRoot?.querySelector("canvas");
  return driver.wait(() => driver.executeScript(find), PATIENCE);
}
