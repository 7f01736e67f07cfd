// `npm test`: sets up, lints, builds, and runs every test but those of `npm run test:full`.

import { installChromium } from "./build/chromium.js";
import { build } from "./build/index.js";
import { run } from "./build/run.js";
import { setUp } from "./build/setup.js";
import { BUILDS, buildWasm } from "./build/wasm.js";
import { lint } from "./test/linters.js";
import { runTests, testFiles } from "./test/runner.js";

delete process.env.SPRITESCOPE_CORPUS;

setUp();
await lint(() => buildWasm(Object.keys(BUILDS)));
await build();
await installChromium();
run("cargo", ["test", "--locked", "--quiet", "--", "--skip", "corpus"]);
run("cargo", ["test", "--locked", "--quiet", "-p", "bindgen"]);
if (!runTests(testFiles("browser", "cli"))) process.exit(1);
