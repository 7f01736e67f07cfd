// What `diff` takes for two copies of a large set of sprites with one change, beside `check` of one.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../tests/cli/run.js";
import { corpus, folderOf, samples } from "../tests/support/files.js";
import { median, table } from "./figures.js";

const SMALL = process.argv.includes("--small");
const ROUNDS = SMALL ? 1 : 5;
const usesCorpus = corpus && !SMALL;
const COPIES = SMALL ? 2 : 100;

const at = folderOf({});
if (usesCorpus) cpSync(join(corpus, "supertux"), at("old"), { recursive: true });
for (let copy = 0; !usesCorpus && copy < COPIES; copy++) {
  cpSync(join(samples, "supertux"), at(`old/${copy}`), { recursive: true });
}
cpSync(at("old"), at("new"), { recursive: true });

const RATE = /\(fps (\d+)/;
const changed = readdirSync(at("new"), { recursive: true })
  .filter((path) => path.endsWith(".sprite"))
  .sort()
  .map((path) => at(`new/${path}`))
  .find((path) => RATE.test(readFileSync(path, "utf8")));
const faster = readFileSync(changed, "utf8").replace(RATE, (_, fps) => `(fps ${Number(fps) + 1}`);
writeFileSync(changed, faster);

function timed(...args) {
  const start = performance.now();
  const { stdout } = run(at(), [...args, "--format", "json"]);
  return [performance.now() - start, JSON.parse(stdout)];
}

const [checks, diffs] = [[], []];
let sprites;
for (let round = 0; round < ROUNDS; round++) {
  checks.push(timed("check", "new")[0]);
  const [ms, found] = timed("diff", "old", "new");
  if (new Set(found.changes.map((it) => it.sprite)).size !== 1 || found.problems.length > 0) {
    throw new Error(`one sprite should have changed: ${JSON.stringify(found).slice(0, 500)}`);
  }
  diffs.push(ms);
  ({ sprites } = found);
}
const [check, diff] = [median(checks), median(diffs)];
const input = usesCorpus ? "The SuperTux corpus" : "Copies of the SuperTux sample";
table(
  ["Input", "Sprites", "check, ms", "diff, ms", "diff ÷ check", "Target"],
  [[input, sprites, check.toFixed(0), diff.toFixed(0), (diff / check).toFixed(2), "3"]],
);
if (!SMALL && diff > 3 * check) process.exitCode = 1;
