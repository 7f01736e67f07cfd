// Compiles the crate to WebAssembly, with its JavaScript glue, into www/wasm/.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { output, root, run, runScript, targetDir } from "./run.js";
import { WASM_TARGET } from "./setup.js";

export const BUILDS = {
  full: { profile: "release", features: [] },
  // The element starts on `atlas`, and fetches `formats` only for a file that needs it.
  atlas: { profile: "small", features: ["--no-default-features"] },
  formats: { profile: "small", features: ["--no-default-features", "--features", "all-formats"] },
};

/** The file that a build ends up in. */
export function wasmFile(name) {
  return join(root, `www/wasm/${name}/core_bg.wasm`);
}

/** Builds `full`, `atlas` or `formats`. A quick build skips the slow optimisations. */
export async function buildWasm(name, { quick }) {
  const { features, ...build } = BUILDS[name];
  const profile = quick ? "quick" : build.profile;
  const folder = join(root, "www/wasm", name);
  const stamp = join(folder, "digest");
  const isBuilt = (digest) => existsSync(stamp) && readFileSync(stamp, "utf8") === digest;
  // The two small builds overwrite each other's output, so Cargo would redo both every time.
  const sources = profile === "small" ? sourceDigest() : undefined;
  if (isBuilt(sources)) return;

  // Panic messages name source files, which should not give away the builder's folders.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`;
  const flags = `target.${WASM_TARGET}.rustflags=${JSON.stringify([remap])}`;
  const target = ["--target", WASM_TARGET, "--target-dir", targetDir, "--config", flags];
  const kind = ["--lib", "--crate-type", "cdylib", "--profile", profile];
  run("cargo", ["rustc", "--locked", "--quiet", ...target, ...kind, ...features]);

  const input = join(targetDir, WASM_TARGET, profile, "spritescope.wasm");
  const digest = sources ?? digestOf([readFileSync(input)]);
  if (isBuilt(digest)) return;

  rmSync(stamp, { force: true });
  const bindgen = [input, folder, "core", ...(name === "full" ? ["--restartable"] : [])];
  run("cargo", ["run", "--locked", "--quiet", "-p", "bindgen", "--", ...bindgen]);
  const file = wasmFile(name);
  if (profile === "small") {
    (await import("./shrink.js")).shrink(file, join(folder, "core.js"));
  } else if (!quick) {
    const strip = ["--strip-debug", "--strip-producers"];
    runScript("binaryen/bin/wasm-opt", ["-O2", ...strip, file, "-o", file]);
  }
  writeFileSync(stamp, digest);
}

function sourceDigest() {
  const code = readdirSync(join(root, "src"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const recipe = ["Cargo.toml", "Cargo.lock", "tools/build/wasm.js", "tools/build/shrink.js"];
  const files = [...code.sort(), ...recipe.map((path) => join(root, path))];
  return digestOf([output("rustc", ["--version"]), ...files.map((path) => readFileSync(path))]);
}

function digestOf(parts) {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
}
