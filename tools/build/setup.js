// Installs what a build needs beyond Rust and Node. It imports no package, as none may be there.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, output, root, run, stop, targetDir } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function setUp() {
  installPackages();
  installTarget();
}

/** Installs the npm packages, unless they were installed from this very lock file. */
function installPackages() {
  // npm has just installed them when it runs `prepare`.
  if (process.env.npm_lifecycle_event === "prepare") return;
  const stamp = join(root, "node_modules/.lock-digest");
  const lock = readFileSync(join(root, "package-lock.json"));
  const digest = createHash("sha256").update(lock).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  const shell = process.platform === "win32";
  run("npm", ["ci", "--include=dev", "--ignore-scripts"], { shell });
  writeFileSync(stamp, digest);
}

/** Adds Rust's WebAssembly target, or else puts a toolchain that has it on the PATH. */
function installTarget() {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (libraries === undefined) stop("Rust is needed. Install it from https://rustup.rs");
  if (existsSync(libraries)) return;
  const prefix = join(targetDir, "toolchain");
  if (!existsSync(join(prefix, "bin/cargo"))) {
    if (attempt("rustup", ["target", "add", WASM_TARGET])) return;
    const packages = ["rust=1.96.0", `rust-std-${WASM_TARGET}=1.96.0`];
    if (!attempt("micromamba", ["create", "-y", "-p", prefix, "-c", "conda-forge", ...packages])) {
      stop(`Rust's ${WASM_TARGET} target is needed, and neither rustup nor micromamba added it.`);
    }
  }
  process.env.PATH = join(prefix, "bin") + delimiter + process.env.PATH;
}
