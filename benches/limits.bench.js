// How quickly input past each limit is refused, beside checking a sprite of six lines.

import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { CLI } from "../tests/cli/run.js";
import { folderOf, png } from "../tests/support/files.js";
import { table } from "./figures.js";

const RUNS = 3;
const PAST = 200_001;

const many = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const range = (last) =>
  `<sprite><variant_3 image="k_DIRECTION_FRAME.png" action="Standing1 1 ${last}"/></sprite>`;
const frame = (index) => `<SubTexture name="a${index}" x="0" y="0" width="1" height="1"/>`;
const wide = png("R");
wide.writeUInt32BE(16_385, 16);

/** A label, a file's name and content, and the code that it must get. */
const CASES = [
  ["A sprite of six lines", "small.txt", "1\n2\n1\n5\nred\no\n", "dragonfly/short-row"],
  ["A definition of 1 GB", "huge.sprite", "(supertux-sprite", "limit/file-size"],
  ["An image 16,385 px wide", "wide.png", wide, "limit/image-size"],
  ["Sparrow frames", "frames.xml", `<a>${many(PAST, frame)}</a>`, "limit/frames"],
  ["Packer frames", "packer.txt", many(PAST, (index) => `a${index} = 0 0 1 1`), "limit/frames"],
  [
    "SuperTux frames",
    "frames.sprite",
    `(supertux-sprite (action (images ${'"a.png" '.repeat(PAST)})))\n`,
    "limit/frames",
  ],
  ["Dragonfly frames", "art.txt", `${PAST}\n1\n1\n1\nred\n${"o\n".repeat(PAST)}`, "limit/frames"],
  ["Dragonfly cells", "cells.txt", "1\n2000000000\n1\n1\nred\noo\n", "limit/cells"],
  ["WeiNGINE frames", "range.xml", range(4_000_000_000), "limit/frames"],
  ["WeiNGINE at the limit, no images", "bare.xml", range(PAST - 1), "weingine/missing-frames"],
  ["A million nested tags", "deep.xml", `<TextureAtlas>${"<a>".repeat(1e6)}`, "limit/nesting"],
  ["A million nested lists", "deep.sprite", "(".repeat(1e6) + ")".repeat(1e6), "limit/nesting"],
];

const at = folderOf(Object.fromEntries(CASES.map(([, name, content]) => [name, content])));
truncateSync(at("huge.sprite"), 2 ** 30);

function milliseconds(name, code) {
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, [CLI, "check", at(name)], { encoding: "utf8" });
  if (!stdout.includes(code)) throw new Error(`${name} did not get ${code}:\n${stdout}`);
  return performance.now() - start;
}

const times = CASES.map(([, name, , code]) =>
  Math.min(...Array.from({ length: RUNS }, () => milliseconds(name, code))),
);
table(
  [`\`check\`, whole run, best of ${RUNS}`, "ms", "Ratio"],
  times.map((time, at) => [CASES[at][0], time.toFixed(0), (time / times[0]).toFixed(1)]),
);
