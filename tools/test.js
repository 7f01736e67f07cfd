// `npm test`: sets up, builds, and runs every linter and test.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { installChromium } from "./build/chromium.js";
import { build } from "./build/index.js";
import { attempt, output, root, run, runScript } from "./build/run.js";
import { WASM_TARGET } from "./build/setup.js";

await build();
await installChromium();
if (!output("cargo", ["fmt", "--version"]) || !output("cargo", ["clippy", "--version"])) {
  attempt("rustup", ["component", "add", "rustfmt", "clippy"]);
}

const clippy = (...args) => run("cargo", ["clippy", "--locked", ...args, "--", "-D", "warnings"]);
run("cargo", ["fmt", "--all", "--check"]);
clippy("--workspace", "--all-targets");
clippy("--target", WASM_TARGET);
clippy("--target", WASM_TARGET, "--no-default-features");
clippy("--target", WASM_TARGET, "--no-default-features", "--features", "all-formats");
runScript("prettier/bin/prettier.cjs", ["--check", "--log-level", "warn", "."]);
runScript("eslint/bin/eslint.js", ["--max-warnings", "0"]);
runScript("typescript/bin/tsc");
runScript("typescript/bin/tsc", ["--project", "www/offline"]);

run("cargo", ["test", "--locked", "--quiet"]);
const tests = readdirSync(join(root, "tests"), { recursive: true })
  .filter((path) => path.endsWith(".test.js"))
  .map((path) => join("tests", path));
run(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...tests]);
