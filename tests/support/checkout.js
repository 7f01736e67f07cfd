// Copies of the project, for tests of the commands that build it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { root } from "../../tools/build/run.js";
import { environment, sh } from "./consumer.js";
import { folderOf } from "./files.js";

/**
 * What a fresh clone would hold if the working tree were committed. The files keep their times,
 * so Cargo compiles nothing if it is given this checkout's target folder.
 */
export function freshClone() {
  const at = folderOf({});
  const listed = sh(root, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const path of listed.split("\0").filter((it) => it && existsSync(join(root, it)))) {
    cpSync(join(root, path), at(path), { preserveTimestamps: true });
  }
  return at;
}

/** A crate whose WebAssembly has one function, `value`, which gives this Rust expression. */
export const crateOf = (expression) =>
  `#[unsafe(no_mangle)] pub extern "C" fn value() -> u32 { ${expression} }`;

const MANIFEST = `
  [package]
  name = "spritescope"
  edition = "2024"
  [workspace]
  members = ["tools/bindgen"]
  [profile.quick]
  inherits = "release"
  [profile.element-atlas]
  inherits = "release"`;

const COPYING_BINDGEN = `fn main() {
  let arguments: Vec<_> = std::env::args().collect();
  std::fs::create_dir_all(&arguments[2]).unwrap();
  std::fs::copy(&arguments[1], format!("{}/core_bg.wasm", arguments[2])).unwrap();
}`;

/** The real build scripts around `files`, with no crates to depend on: it compiles in a second. */
export function tinyProject(files) {
  const at = folderOf({
    "Cargo.toml": MANIFEST,
    "tools/bindgen/Cargo.toml": '[package]\nname = "bindgen"\nedition = "2024"',
    "tools/bindgen/src/main.rs": COPYING_BINDGEN,
    "package.json": '{ "type": "module" }',
    "package-lock.json": '{ "packages": {} }',
    ...files,
  });
  for (const path of ["tools/build", "tools/build.js", "tools/dev.js"]) {
    cpSync(join(root, path), at(path), { recursive: true });
  }
  symlinkSync(join(root, "node_modules"), at("node_modules"), "junction");
  sh(at(), "cargo", ["generate-lockfile", "--offline"]);
  return at;
}

/** Runs a script that serves the page until the test ends, and gives the address that it prints. */
export async function startServer(test, cwd, script, env) {
  const child = spawn(process.execPath, [script], { cwd, env: environment({ PORT: "0", ...env }) });
  const closed = once(child, "close");
  test.after(() => (child.kill(), closed));
  let messages = "";
  child.stderr.on("data", (data) => (messages += data));
  for await (const line of createInterface(child.stdout)) {
    const address = /^Spritescope is at (\S+)/.exec(line)?.[1];
    if (address) return address;
  }
  await closed;
  throw new Error(`${script} stopped:\n${messages}`);
}
