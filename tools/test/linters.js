// Runs every linter, the quickest first.

import { attempt, output, run, runScript, targetDir } from "../build/run.js";
import { WASM_TARGET } from "../build/setup.js";
import { BUILDS } from "../build/wasm.js";

const FUZZ = ["--manifest-path", "fuzz/Cargo.toml"];

/** `buildCore` must make the `full` WebAssembly build, whose types ESLint and tsc read. */
export async function lint(buildCore) {
  if (!output("cargo", ["fmt", "--version"]) || !output("cargo", ["clippy", "--version"])) {
    attempt("rustup", ["component", "add", "rustfmt", "clippy"]);
  }
  for (const crates of [["--all"], FUZZ]) run("cargo", ["fmt", ...crates, "--check"]);
  runScript("prettier/bin/prettier.cjs", ["--check", "--cache", "--log-level", "warn", "."]);
  clippy("--workspace", "--all-targets");
  clippy(...FUZZ, "--no-default-features", "--target-dir", targetDir);
  for (const { features } of Object.values(BUILDS)) clippy("--target", WASM_TARGET, ...features);

  await buildCore();
  runScript("typescript/bin/tsc");
  runScript("typescript/bin/tsc", ["--project", "www/offline"]);
  runScript("eslint/bin/eslint.js", ["--max-warnings", "0"]);
}

function clippy(...args) {
  run("cargo", ["clippy", "--locked", "--quiet", ...args, "--", "-D", "warnings"]);
}
