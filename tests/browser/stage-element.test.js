// A Funkin' stage in the element and through the API.

import assert from "node:assert/strict";
import { test } from "node:test";
import { canvas, fired, useElement } from "../support/element.js";
import { eventually } from "../support/page.js";
import { stageMod } from "../support/stage.js";

const open = useElement();
const [BLACK, RED, GREEN, BLUE] = ["0,0,0,255", "255,0,0,255", "0,255,0,255", "0,0,255,255"];

/** The colours at some points of a canvas. */
const colours = (locator, ...points) =>
  locator.evaluate(
    (it, points) =>
      points.map(([x, y]) => it.getContext("2d").getImageData(x, y, 1, 1).data.join()),
    points,
  );

test("the element fetches the whole core for a stage, and follows its camera", async (t) => {
  const attributes = 'player="mod/characters/c.json" camera="640,360" width="640" height="400"';
  const page = await open(
    t,
    `<sprite-scope src="mod/stages/s.json" ${attributes}></sprite-scope>`,
    stageMod,
  );
  await fired(page, "load");
  assert.ok(page.requests.some((url) => url.endsWith("/spritescope.wasm")));
  // The screen is halved, with 20 px clear above it.
  const points = [
    [5, 10],
    [5, 25],
    [30, 25],
    [375, 170],
    [425, 170],
  ];
  await eventually(() => colours(canvas(page), ...points), ["0,0,0,0", RED, BLACK, BLUE, GREEN]);
  await page.locator("sprite-scope").evaluate((it) => (it.camera = "440,360"));
  await eventually(() => colours(canvas(page), [5, 25], [105, 25]), [BLACK, RED]);
});

test("through the API, drawing only what changes gives the same as drawing it all", async (t) => {
  const page = await open(t, '<canvas id="own" width="640" height="360"></canvas>', stageMod);
  const [parts, whole, dance] = await page.evaluate(async () => {
    const { load } = await import("/dist/index.js");
    const [stage, player] = await Promise.all([
      load("mod/stages/s.json"),
      load("mod/characters/c.json"),
    ]);
    const own = document.querySelector("#own");
    const view = await stage.play(own, {
      player,
      opponent: player,
      camera: [640, 360],
      health: 0.5,
    });
    const drawn = (change) =>
      new Promise((done) => {
        view.addEventListener("timeupdate", () => done(own.toDataURL()), { once: true });
        change();
      });
    await drawn(() => (view.pause(), view.seek(0)));
    const parts = await drawn(() => view.seek(0.3));
    const dance = own.getContext("2d").getImageData(375, 150, 1, 1).data.join();
    return [parts, await drawn(() => view.resize(640, 360)), dance];
  });
  assert.equal(dance, "255,255,0,255");
  assert.equal(parts, whole);
});
