// Exports Girlfriend's dance beside Pillow and ffmpeg: time, memory, size and fidelity.
//
// It needs the corpus, and Python 3 on Linux or macOS; Pillow is installed into target/. For
// ffmpeg's rows, put it on the PATH (`apt install ffmpeg`, `brew install ffmpeg`).

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { root } from "../tools/build/run.js";
import { median, table } from "./figures.js";

const ROUNDS = 9;
const ANIMATION = "GF Dancing Beat";
const PREFIX = `${ANIMATION}0`;

const corpus = process.env.SPRITESCOPE_CORPUS;
const works = (command, ...args) => spawnSync(command, args, { stdio: "ignore" }).status === 0;
const folder = join(root, "target/bench-export");
const python = join(folder, "venv/bin/python");

function skip(reason) {
  console.log(`Skipped: ${reason}.`);
  process.exit();
}

if (!corpus) skip("SPRITESCOPE_CORPUS is not set");
mkdirSync(join(folder, "frames"), { recursive: true });
const hasPillow =
  works(python, "-c", "import PIL") ||
  ((existsSync(python) || works("python3", "-m", "venv", join(folder, "venv"))) &&
    works(python, "-m", "pip", "install", "pillow"));
if (!hasPillow) skip("Pillow could not be installed; it needs python3 with venv and pip");

const xml = join(corpus, "sparrow/psych/images/characters/GF_assets.xml");
const script = join(root, "benches/export/peer.py");
const peer = (...args) =>
  execFileSync(python, [script, ...args], { encoding: "utf8" })
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

const FFMPEG = {
  gif: ["-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"],
  apng: ["-plays", "0"],
};
const frames = ["-framerate", "24", "-i", join(folder, "frames/%02d.png")];
const TOOLS = {
  Spritescope: (out) => [
    process.execPath,
    join(root, "dist/cli.js"),
    "export",
    xml,
    "--animation",
    ANIMATION,
    "-o",
    out,
  ],
  Pillow: (out) => [python, script, "pillow", xml, PREFIX, out],
  "ffmpeg, from cut frames": (out, format) =>
    FFMPEG[format] && ["ffmpeg", "-v", "error", "-y", ...frames, ...FFMPEG[format], out],
};
if (works("ffmpeg", "-version")) {
  peer("cut", xml, PREFIX, join(folder, "frames"));
} else {
  delete TOOLS["ffmpeg, from cut frames"];
  console.log("ffmpeg is not on the PATH, so it is left out.\n");
}

const rows = ["gif", "apng", "webp"].flatMap((format) =>
  Object.entries(TOOLS).flatMap(([tool, commandOf], index) => {
    const out = join(folder, `${index}.${format}`);
    const command = commandOf(out, format);
    return command ? [{ format, tool, out, command, runs: [] }] : [];
  }),
);
// The tools take turns, so that a busy spell falls on them all.
for (let round = 0; round < ROUNDS; round++) {
  for (const row of rows) row.runs.push(...peer("time", ...row.command));
}
const verdicts = peer("judge", xml, PREFIX, ...rows.map(({ out }) => out));

const middle = ({ runs }, key) => median(runs.map((run) => run[key]));
console.log(`\`${ANIMATION}\`: 30 frames of 703×648 from an 8000×6000 sheet, 1,250 ms.`);
console.log(`Whole processes, from their start to the file; the median of ${ROUNDS} runs.\n`);
const lines = rows.map((row, index) => {
  const pillow = rows.find(({ format, tool }) => format === row.format && tool === "Pillow");
  const time = (key) =>
    `${middle(row, key).toFixed(2)} s (${(middle(row, key) / middle(pillow, key)).toFixed(2)}×)`;
  const { psnr, length } = verdicts[index];
  return [
    row.format,
    row.tool,
    time("wall"),
    time("cpu"),
    `${Math.round(middle(row, "peak") / 1e6)} MB`,
    `${Math.round(statSync(row.out).size / 1e3)} kB`,
    psnr === null ? "exact" : `${psnr.toFixed(1)} dB`,
    `${Math.round(length)} ms`,
  ];
});
table(
  [
    "Format",
    "Tool",
    "Wall time",
    "CPU time",
    "Peak memory",
    "Size",
    "PSNR, opaque pixels",
    "Length",
  ],
  lines,
);
