// Compiles the crate to WebAssembly, with its JavaScript glue, into www/wasm/.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { root, runAsync, stop, targetDir } from "./run.js";
import { WASM_TARGET } from "./setup.js";

/** Arguments of wasm-opt. */
const ALWAYS = [
  // Inlining a function into its one caller costs bytes once gzipped. It also slows the start, as
  // V8 compiles a function when it is first called, with all that was inlined into it.
  "--one-caller-inline-max-function-size=0",
  // The first kilobyte is the far end of the stack.
  "--low-memory-unused",
  "--strip-debug",
  "--strip-producers",
];
const FOR_SPEED = ["-O2", ...ALWAYS];
const FOR_SIZE = [
  "-Oz",
  // Copies of a generic function then lie within gzip's reach of each other.
  "--reorder-functions-by-name",
  "--strip-target-features",
  ...ALWAYS,
];
const FOR_ELEMENT = [
  // Building the branches afresh is slow, and saves about 1%.
  ...["--flatten", "--rereloop", "-Oz"],
  ...FOR_SIZE,
  // These make repeated code differ, which costs more once gzipped than they save.
  ...["--skip-pass=code-pushing", "--skip-pass=local-cse"],
];

export const BUILDS = {
  full: { profile: "release", features: [], bindgen: ["--restartable"], optimise: FOR_SPEED },
  // The page starts on `page`, and its worker fetches `full` for the first export.
  page: {
    profile: "page",
    features: ["--no-default-features", "--features", "editor"],
    bindgen: ["--restartable", "--trap-at-once"],
    optimise: FOR_SIZE,
  },
  // The element starts on `atlas`, and fetches `formats` only for a file that needs it.
  atlas: {
    profile: "element-atlas",
    features: ["--no-default-features"],
    bindgen: ["--trap-at-once"],
    optimise: FOR_ELEMENT,
  },
  formats: {
    profile: "element-formats",
    features: ["--no-default-features", "--features", "all-formats"],
    bindgen: ["--trap-at-once"],
    optimise: FOR_ELEMENT,
  },
};
const QUICK_FULL = { ...BUILDS.full, profile: "quick", optimise: undefined };

/** What decides the output of wasm-bindgen and wasm-opt, besides their input and arguments. */
const TOOL_FILES = [
  "Cargo.lock",
  ...readdirSync(join(root, "tools/bindgen/src")).map((name) => `tools/bindgen/src/${name}`),
  "node_modules/binaryen/package.json",
];

/** The file that a build ends up in. */
export function wasmFile(name) {
  return join(root, `www/wasm/${name}/core_bg.wasm`);
}

/**
 * Makes the builds named, side by side, since each spends most of its time on one core.
 * With `quick`, the `full` one skips the slow optimisations, and also stands in for `page`.
 */
export async function buildWasm(names, { quick = false } = {}) {
  const results = await Promise.allSettled(
    names.map(async (name) => {
      const build = quick && name === "full" ? QUICK_FULL : BUILDS[name];
      const folder = await bindAndOptimise(await compile(build), build);
      for (const target of build === QUICK_FULL ? [name, "page"] : [name]) {
        cpSync(folder, join(root, "www/wasm", target), { recursive: true });
      }
    }),
  );
  const failure = results.find(({ status }) => status === "rejected");
  if (failure) stop(failure.reason.message);
}

/** Cargo alone decides what is out of date. Gives the compiled file. */
async function compile({ profile, features }) {
  // Panic messages name source files, which should not give away the builder's folders.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`;
  const flags = `target.${WASM_TARGET}.rustflags=${JSON.stringify([remap])}`;
  const target = ["--target", WASM_TARGET, "--target-dir", targetDir, "--config", flags];
  const kind = ["--lib", "--crate-type", "cdylib", "--profile", profile];
  await runAsync("cargo", ["rustc", "--locked", "--quiet", ...target, ...kind, ...features]);
  return join(targetDir, WASM_TARGET, profile, "spritescope.wasm");
}

/** Gives a folder with the glue and the final file. It is reused while its input is the same. */
async function bindAndOptimise(input, { bindgen = [], optimise }) {
  const [folder, stamp] = [`${input}.bound`, `${input}.digest`];
  const hash = createHash("sha256").update(JSON.stringify([bindgen, optimise]));
  for (const path of [input, ...TOOL_FILES.map((it) => join(root, it))]) {
    hash.update(readFileSync(path));
  }
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return folder;

  for (const path of [stamp, folder]) rmSync(path, { recursive: true, force: true });
  const args = [input, folder, "core", ...bindgen];
  await runAsync("cargo", ["run", "--locked", "--quiet", "-p", "bindgen", "--", ...args]);
  if (optimise) {
    const [wasmOpt, file] = ["node_modules/binaryen/bin/wasm-opt", join(folder, "core_bg.wasm")];
    await runAsync(process.execPath, [wasmOpt, ...optimise, file, "-o", file]);
  }
  writeFileSync(stamp, digest);
  return folder;
}
