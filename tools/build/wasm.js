// Compiles the crate to WebAssembly, with its JavaScript glue, into www/wasm/.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { root, run, runScript } from "./run.js";
import { WASM_TARGET } from "./setup.js";

const BUILDS = {
  full: { profile: "release", features: [], level: "-O2" },
  player: { profile: "small", features: ["--no-default-features"], level: "-Oz" },
};

/** The file that a build ends up in. */
export function wasmFile(name) {
  return join(root, `www/wasm/${name}/core_bg.wasm`);
}

/** Builds `full` or `player`. A quick build skips the slow optimisations. */
export function buildWasm(name, { quick }) {
  const { features, level, ...build } = BUILDS[name];
  const profile = quick ? "quick" : build.profile;
  // Panic messages name source files, which should not give away the builder's folders.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`;
  const flags = `target.${WASM_TARGET}.rustflags=${JSON.stringify([remap])}`;
  const target = ["--target", WASM_TARGET, "--target-dir", "target", "--config", flags];
  const kind = ["--lib", "--crate-type", "cdylib", "--profile", profile];
  run("cargo", ["rustc", "--locked", "--quiet", ...target, ...kind, ...features]);

  const input = join(root, "target", WASM_TARGET, profile, "spritescope.wasm");
  const digest = createHash("sha256").update(readFileSync(input)).update(level).digest("hex");
  const folder = join(root, "www/wasm", name);
  const stamp = join(folder, "digest");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  run("cargo", ["run", "--locked", "--quiet", "-p", "bindgen", "--", input, folder, "core"]);
  if (!quick) {
    const file = wasmFile(name);
    const strip = ["--strip-debug", "--strip-producers"];
    runScript("binaryen/bin/wasm-opt", [level, ...strip, file, "-o", file]);
  }
  writeFileSync(stamp, digest);
}
