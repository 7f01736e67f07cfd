// `npm run test:full`: builds, and runs the tests that `npm test` leaves out.

import { installChromium } from "../build/chromium.js";
import { build } from "../build/index.js";
import { attempt, stop } from "../build/run.js";
import { setUp } from "../build/setup.js";
import { mentions, readFilter, runTests, testFiles } from "./runner.js";

const CORE = "tests/core";
const { selects, name, builds } = readFilter(process.argv.slice(2));
const slow = testFiles("slow");
const mixed = testFiles("browser", "cli").filter((file) => mentions(file, "needsCorpus"));
const all = [CORE, ...slow, ...mixed];
if (!all.some(selects)) stop(`No slow test matches. They are in:\n${all.join("\n")}`);

if (builds) await build();
else setUp();
await installChromium();

const passed = [runTests(slow.filter(selects), { name })];
if (process.env.SPRITESCOPE_CORPUS) {
  const onlyCorpus = { flags: ["--test-only"], env: { SPRITESCOPE_ONLY_CORPUS: "1" } };
  passed.push(
    runTests(mixed.filter(selects), { name, ...onlyCorpus }),
    !selects(CORE) || attempt("cargo", ["test", "--locked", "--test", "core", "corpus"]),
  );
} else {
  console.log("The corpus tests were skipped, as SPRITESCOPE_CORPUS is not set.");
}
if (passed.includes(false)) stop("Some tests failed. They are listed above.");
