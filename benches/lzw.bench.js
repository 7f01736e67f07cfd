// The core's LZW coder beside weezl, which the gif crate uses, on the frames of an exported GIF.

import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, targetDir } from "../tools/build/run.js";
import { setUp, WASM_TARGET } from "../tools/build/setup.js";
import { median, table } from "./figures.js";

const ROUNDS = 15;

const corpus = process.env.SPRITESCOPE_CORPUS;
const sprite = corpus
  ? [join(corpus, "sparrow/psych/images/characters/GF_assets.xml"), "--prefix", "GF Dancing Beat0"]
  : [join(root, "www/public/samples/sparrow/boombox.json")];
const gif = join(targetDir, "bench-lzw/frames.gif");
mkdirSync(join(gif, ".."), { recursive: true });
run(process.execPath, ["dist/cli.js", "export", ...sprite, "-o", gif], { stdio: "ignore" });

setUp();
const kind = ["--release", "--target", WASM_TARGET, "--crate-type", "cdylib"];
run("cargo", ["rustc", "--locked", "--quiet", "-p", "lzw-bench", ...kind]);
const wasm = readFileSync(join(targetDir, WASM_TARGET, "release/lzw_bench.wasm"));
const { exports } = (await WebAssembly.instantiate(wasm)).instance;
for (const byte of readFileSync(gif)) exports.push(byte);
console.log(`${(exports.decode() / 1e6).toFixed(1)} million pixels.\n`);

const coders = [
  { name: "Spritescope", pack: exports.ours, times: [] },
  { name: "weezl", pack: exports.library, times: [] },
];
for (let round = 0; round < ROUNDS; round++) {
  for (const coder of coders) {
    const start = performance.now();
    coder.bytes = coder.pack();
    coder.times.push(performance.now() - start);
  }
}
table(
  ["Coder", "ms", "× weezl", "kB"],
  coders.map(({ name, times, bytes }) => [
    name,
    median(times).toFixed(0),
    (median(times) / median(coders[1].times)).toFixed(2),
    (bytes / 1000).toFixed(0),
  ]),
);
