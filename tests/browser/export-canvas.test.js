// The raster back end draws what the canvas does.

import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { after, before, test } from "node:test";
import { build } from "rolldown";
import { launchChromium } from "../../tools/build/chromium.js";
import { root } from "../../tools/build/run.js";
import { inspect } from "../cli/run.js";
import { effects, EFFECTS_TOLERANCE } from "../support/effects.js";
import { corpus, encodePng, folderOf, needsCorpus, samples } from "../support/files.js";
import { serve } from "../support/server.js";
import { atlas, creature, hero, ship } from "../support/sprites.js";

/** Mean differences of a channel, out of 255. Copying differs only by premultiplying. */
const [COPIED, RESAMPLED, TEXT] = [0.05, 1.5, 4];

/** A picture in which a slip of one pixel, a turn or a mirroring all show. */
const PATTERN = encodePng(
  Array.from({ length: 64 * 64 }, (_, at) => {
    const [x, y] = [at % 64, at >> 6];
    return [(x * 29) % 256, (y * 23) % 256, (x + y) * 2, (x + 2 * y) % 9 ? 255 : 140];
  }).flat(),
  64,
  64,
);

const piece = (name, matrix) => ({ ASI: { N: name, MX: matrix } });
const symbol = (name, keyframes) => ({
  SN: name,
  TL: { L: [{ FR: keyframes.map((elements, index) => ({ I: index, DU: 1, E: elements })) }] },
});
const turned = (angle, scale, x) => {
  const [sin, cos] = [Math.sin(angle) * scale, Math.cos(angle) * scale];
  return [cos, sin, -sin, cos, x, 3.3];
};
const cutOut = {
  "puppet/spritemap1.png": PATTERN,
  "puppet/spritemap1.json": JSON.stringify({
    ATLAS: {
      SPRITES: [
        { SPRITE: { name: "body", x: 0, y: 0, w: 40, h: 60 } },
        { SPRITE: { name: "arm", x: 20, y: 10, w: 44, h: 30, rotated: true } },
      ],
    },
  }),
  "puppet/Animation.json": JSON.stringify({
    MD: { FRT: 24 },
    AN: symbol(
      "wave",
      [0.3, 1.1, 2.9].map((angle) => [
        piece("body", turned(-angle / 4, 1, 0.5)),
        { SI: { SN: "arm", MX: turned(angle, 1.5, 20.25), C: { M: "CA", AM: 0.6 } } },
      ]),
    ),
    SD: { S: [symbol("arm", [[piece("arm", [1, 0, 0, 1, 0, 0])]])] },
  }),
};

const at = folderOf({
  "index.html": '<script type="module" src="compare.js"></script>',
  ...atlas,
  ...creature,
  ...hero,
  ...ship,
  ...cutOut,
});
cpSync(samples, at("samples"), { recursive: true });
for (const format of ["packer", "sparrow", "supertux"]) {
  cpSync(join(root, "tests/fixtures", format), at("fixtures", format), { recursive: true });
}
const quadsOf = ({ frames }) => frames.flatMap(({ quads = [] }) => quads);
// The fixtures are text alone.
for (const { image } of inspect(at(), "fixtures").flatMap(({ animations }) =>
  animations.flatMap(quadsOf),
)) {
  if (!existsSync(at(image))) writeFileSync(at(image), PATTERN);
}

const withEffects = folderOf(effects);

let browser, server, page;
before(async () => {
  await build({ cwd: root, input: "tests/browser/export/compare.js", output: { dir: at() } });
  server = await serve({
    "/wasm/": join(root, "www/wasm/full"),
    "/font/": join(root, "node_modules/@fontsource/anonymous-pro/files"),
    ...(corpus && { "/corpus/": corpus }),
    "/own/": withEffects(),
    "/": at(),
  });
  browser = await launchChromium();
  page = await browser.newPage();
  await page.goto(server.origin);
});
after(async () => {
  await browser?.close();
  server?.close();
});

/** Compares the animations of a sprite, with its layers. `limit` may depend on the animation. */
async function agree(t, cast, limit, settings = {}, [base, folder] = ["/", at()]) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.\w+$/.test(path));
  const args = [
    base,
    paths.map((path) => path.replaceAll(sep, "/")),
    cast,
    { most: 40, ...settings },
  ];
  const differences = await page.evaluate((args) => globalThis.compare(...args), args);
  assert.ok(differences.length > 0);
  t.diagnostic(
    `${cast[0]} ${JSON.stringify(settings)}: at most ${Math.max(...differences.map(([, it]) => it)).toFixed(2)}`,
  );
  for (const [index, [name, difference]] of differences.entries()) {
    const most = typeof limit === "function" ? limit(index) : limit;
    assert.ok(difference <= most, `${name} differs by ${difference}`);
  }
}

for (const { path, format, animations } of inspect(at(), ".")) {
  const isCopied = (animation) =>
    quadsOf(animation).every(({ rect, matrix }) => [...rect, ...matrix].every(Number.isInteger));
  const limit = (index) =>
    format === "dragonfly" ? TEXT : isCopied(animations[index]) ? COPIED : RESAMPLED;
  test(`${path} is drawn alike, flipped or not`, async (t) => {
    for (const flip of [false, true]) await agree(t, [path], limit, { flip });
  });
}

test("every effect is drawn alike, flipped or enlarged", async (t) => {
  const cast = ["effects/Animation.json"];
  for (const settings of [{}, { flip: true }, { scale: 2 }]) {
    await agree(t, cast, EFFECTS_TOLERANCE, settings, ["/own/", withEffects()]);
  }
});

test("layers and facings are drawn alike", async (t) => {
  const cast = ["", "_sword", "_shield"].map((part) => `samples/weingine/warden${part}.xml`);
  for (const facing of [4, 9]) await agree(t, cast, COPIED, { facing, most: 4 });
});

test("scaled art is drawn alike", async (t) => {
  const sprout = ["samples/supertux/sprout.sprite"];
  await agree(t, sprout, COPIED, { scale: 3, smooth: false, most: 3 });
  await agree(t, sprout, RESAMPLED, { scale: 2, smooth: true, most: 3 });
  // A canvas shrinks from a half-size copy of the whole image, which is true only for even sides.
  await agree(t, ["samples/weingine/warden.xml"], RESAMPLED, { scale: 0.5, smooth: true, most: 2 });
  await agree(t, ["samples/dragonfly/jellyfish-spr.txt"], TEXT, { scale: 2, most: 2 });
});

test("overlays are drawn alike", async (t) => {
  const settings = { overlays: ["origin", "hitbox", "box", "foot", "cells", "onion"], most: 2 };
  await agree(t, ["samples/supertux/sprout.sprite"], RESAMPLED, settings);
  await agree(t, ["samples/weingine/warden.xml"], RESAMPLED, settings);
  await agree(t, ["samples/dragonfly/jellyfish-spr.txt"], TEXT, settings);
});

test("a real Animate atlas is drawn alike", needsCorpus, async (t) => {
  const folder = "sparrow/animate-atlas/ninja-girl/";
  await agree(t, ["Animation.json"], RESAMPLED, { most: 3 }, [
    `/corpus/${folder}`,
    join(corpus, folder),
  ]);
});
