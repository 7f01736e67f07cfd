// The official game's Animate atlases, against flixel-animate's own pictures of them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { inspect, run } from "../cli/run.js";
import { baseGame, corpus, folderOf } from "../support/files.js";

const CAN = "weekend1/images/spraycanAtlas/Animation.json";
const PICO = "shared/images/characters/picoBlazin/Animation.json";
/** The mean difference of a channel, out of 255. */
const TOLERANCE = 4;
const skip = !(corpus && baseGame) && "it needs SPRITESCOPE_CORPUS and SPRITESCOPE_BASE_GAME";

/** A premultiplied pixel, measured from a picture's registration point. */
function pixel({ width, height, data, origin }, x, y) {
  [x, y] = [x + origin[0], y + origin[1]];
  if (x < 0 || y < 0 || x >= width || y >= height) return [0, 0, 0, 0];
  const [red, green, blue, alpha] = data.subarray(4 * (y * width + x));
  return [red, green, blue, 255].map((channel) => (channel * alpha) / 255);
}

/** The mean difference of a channel, wherever either picture shows something. */
function difference(ours, theirs) {
  const reach = (axis, side) => [
    -Math.max(ours.origin[axis], theirs.origin[axis]),
    Math.max(ours[side] - ours.origin[axis], theirs[side] - theirs.origin[axis]),
  ];
  const [[left, right], [top, bottom]] = [reach(0, "width"), reach(1, "height")];
  let [total, count] = [0, 0];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const [a, b] = [pixel(ours, x, y), pixel(theirs, x, y)];
      if (a[3] + b[3] > 0) count += 4;
      for (let at = 0; at < 4; at++) total += Math.abs(a[at] - b[at]);
    }
  }
  return total / count;
}

for (const [picture, atlas, symbol, frame, origin] of [
  ["blur.png", CAN, "Explosion 1", 0, [40, 405]],
  ["blur-adjust.png", CAN, "can on fire", 0, [10, 13]],
  ["adjust.png", PICO, "pico dodge", 0, [0, 6]],
  ["adjust-saturation.png", PICO, "Pico Gut Punch Death", 197, [486, 182]],
  ["advanced.png", PICO, "Pico Gut Punch Death", 203, [887, 182]],
]) {
  test(`frame ${frame} of ${symbol} is drawn as the library draws it`, { skip }, (t) => {
    const output = folderOf({})("frame.png");
    const flags = ["--animation", symbol, "--frame", String(frame), "-o", output];
    assert.equal(run(baseGame, ["export", atlas, ...flags]).status, 0);
    const [{ animations }] = inspect(baseGame, atlas);
    const own = animations.find(({ name }) => name === symbol).frames[frame].origin;
    const ours = { ...PNG.sync.read(readFileSync(output)), origin: own.map(Math.ceil) };
    const theirs = { ...PNG.sync.read(readFileSync(join(corpus, "animate", picture))), origin };
    const measured = difference(ours, theirs);
    t.diagnostic(`${picture}: ${measured.toFixed(2)}`);
    assert.ok(measured <= TOLERANCE, `it differs by ${measured}`);
  });
}
