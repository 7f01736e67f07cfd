// Installs what a build needs beyond Rust and Node. It imports no package, as none may be there.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, output, root, run, stop, targetDir } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function setUp() {
  installPackages();
  installTarget();
}

/** Installs the npm packages, unless they are there in the lock file's versions. */
function installPackages() {
  const read = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));
  const isInstalled = ([folder, { version, optional }]) =>
    existsSync(join(root, folder, "package.json"))
      ? read(folder, "package.json").version === version
      : optional;
  const locked = Object.entries(read("package-lock.json").packages).filter(([folder]) => folder);
  if (locked.every(isInstalled)) return;
  // An npm command that runs this hands down its own flags, and its output may be a file name.
  const undo = ["--include=dev", "--no-dry-run", "--no-global"];
  run("npm", ["ci", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund", ...undo], {
    shell: process.platform === "win32",
    stdio: ["inherit", process.stderr, "inherit"],
  });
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
