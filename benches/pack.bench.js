// Packs 300 frames of 700 px beside free-tex-packer-core: time, memory and the sheet's size.
// `node benches/pack.bench.js FOLDER` packs the PNGs in that folder instead.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { folderOf } from "../tests/support/files.js";
import { root } from "../tools/build/run.js";
import { median, table } from "./figures.js";
import { drawFrames } from "./pack/frames.js";

const SMALL = process.argv.includes("--small");
const ROUNDS = SMALL ? 1 : 3;

const given = process.argv.slice(2).find((word) => !word.startsWith("--"));
const folder = given ?? folderOf(SMALL ? drawFrames(20, 70) : drawFrames(300, 700))();
const script = join(root, "benches/pack/run.js");
const run = (...args) => JSON.parse(execFileSync(process.execPath, [script, folder, ...args]));
const area = ({ sizes }) => sizes.reduce((sum, [width, height]) => sum + width * height, 0);

/** The peer must be told a size, and spreads out in a loose one. It gets the least that will do. */
function tightRuns(packer, pixels) {
  for (let side = Math.sqrt(pixels) * 1.04; ; side *= 1.04) {
    const again = () => run(packer, String(Math.ceil(side)));
    const first = again();
    if (first.sizes.length === 1) return [first, ...Array.from({ length: ROUNDS - 1 }, again)];
  }
}

const runs = { Spritescope: Array.from({ length: ROUNDS }, () => run()) };
for (const packer of ["MaxRectsBin", "OptimalPacker"]) {
  runs[packer] = tightRuns(packer, area(runs.Spritescope[0]));
}

const results = Object.entries(runs).map(([name, all]) => {
  const [ms, cpu, memory] = ["ms", "cpu", "memory"].map((key) => median(all.map((it) => it[key])));
  return { ...all[0], name, ms, cpu, memory };
});
const [own, ...peers] = results;
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
table(
  ["Tool", "ms", "CPU ms", "Memory, MB", "Sheet", "PNG, MB"],
  results.map((it) => [
    it === own ? it.name : `free-tex-packer-core, ${it.name}`,
    ...[it.ms, it.cpu, it.memory / 1e6].map((figure) => figure.toFixed(0)),
    it.sizes.map((size) => size.join("×")).join(" + "),
    megabytes(it.bytes),
  ]),
);
const figures = [(it) => it.ms, (it) => it.cpu, area, (it) => it.bytes];
const ratios = figures.map((of) => of(own) / Math.min(...peers.map(of)));
table(
  ["Spritescope ÷ the peer's best", "Time", "CPU time", "Sheet's area", "PNG's size"],
  [
    ["Measured", ...ratios.map((ratio) => ratio.toFixed(3))],
    ["Target", "1", "", "1", ""],
  ],
);
if (!SMALL && (ratios[0] > 1 || ratios[2] > 1)) process.exitCode = 1;
