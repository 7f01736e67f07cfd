// `npm run bench [NAME…]`: builds, then runs the benchmarks in benches/, or those named.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { installChromium } from "./build/chromium.js";
import { build } from "./build/index.js";
import { attempt, root, stop } from "./build/run.js";

const all = readdirSync(join(root, "benches")).flatMap(
  (file) => /^(.+)\.bench\.js$/.exec(file)?.[1] ?? [],
);
const named = process.argv.slice(2);
const unknown = named.find((name) => !all.includes(name));
if (unknown) stop(`There is no benchmark "${unknown}". They are: ${all.join(", ")}`);

await build();
await installChromium();
const failed = (named.length > 0 ? named : all).filter((name) => {
  console.log(`\n## ${name}\n`);
  return !attempt(process.execPath, [join("benches", `${name}.bench.js`)]);
});
if (failed.length > 0) stop(`These failed: ${failed.join(", ")}`);
