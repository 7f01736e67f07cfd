// `npm run test:browser` and `test:cli`: makes a quick build, and runs the tests of one folder.

import { installChromium } from "../build/chromium.js";
import { build } from "../build/index.js";
import { stop } from "../build/run.js";
import { mentions, readFilter, runTests, testFiles } from "./runner.js";

const [folder, ...args] = process.argv.slice(2);
const { selects, name, builds } = readFilter(args);
const all = testFiles(folder);
const files = all.filter(selects);
if (files.length === 0) stop(`No test file matches. They are:\n${all.join("\n")}`);

if (builds) {
  await build({ quick: true, element: files.some((file) => mentions(file, "element.js")) });
}
if (folder === "browser") await installChromium();
if (!runTests(files, { name })) process.exit(1);
