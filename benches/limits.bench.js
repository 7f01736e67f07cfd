// How quickly input past each limit is refused, beside checking a sprite of six lines, and
// how much memory the heaviest inputs take.

import { spawnSync } from "node:child_process";
import { existsSync, truncateSync } from "node:fs";
import { CLI } from "../tests/cli/run.js";
import { folderOf, png, zip } from "../tests/support/files.js";
import { crowdedAtlas, WIDE_TEXT } from "../tests/support/oversized.js";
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

const GNU_TIME = "/usr/bin/time";
const heavy = folderOf({
  "wide.txt": WIDE_TEXT,
  "heavy.zip": await zip({
    "a.xml": `<TextureAtlas>${frame(0)}</TextureAtlas>`,
    "a.png": Buffer.concat([png("R")], 400e6),
  }),
  ...crowdedAtlas(2000, 33),
});

/** A label, a command, and its exit status. */
const HEAVY = [
  ["`check`, a sprite of six lines", ["check", at("small.txt")], 1],
  ["`check`, a definition of 1 GB", ["check", at("huge.sprite")], 1],
  ["`check`, a zip with a PNG of 400 MB", ["check", "heavy.zip"], 0],
  ["`export`, text 4,000,000 cells wide", ["export", "wide.txt", "-o", "a.gif"], 1],
  ["`inspect`, 2,000 frames of 1,089 pieces", ["inspect", "a/Animation.json"], 0],
];

function peakMegabytes([label, args, expected]) {
  const { status, stderr } = spawnSync(GNU_TIME, ["-f", "%M", process.execPath, CLI, ...args], {
    cwd: heavy(),
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== expected) throw new Error(`${label} ended with ${status}:\n${stderr}`);
  return (Number(stderr.trim().split("\n").at(-1)) * 1024) / 1e6;
}

if (process.platform === "linux" && existsSync(GNU_TIME)) {
  const peaks = HEAVY.map(peakMegabytes);
  table(
    ["Peak resident memory", "MB", "Ratio"],
    peaks.map((peak, at) => [HEAVY[at][0], peak.toFixed(0), (peak / peaks[0]).toFixed(1)]),
  );
} else {
  console.log(`Peak memory was not measured: it needs GNU time, at ${GNU_TIME}.`);
}
