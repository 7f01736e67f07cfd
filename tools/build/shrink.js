// Makes the element's WebAssembly and its glue as small a download as they can be.

import binaryen from "binaryen";
import { readFileSync, writeFileSync } from "node:fs";
import { output, stop } from "./run.js";

/**
 * A panic there ends in a trap and its message goes nowhere, so these may trap at once.
 * Every check that leads to one stays.
 */
const PANICS = [
  /^(core|std)::panicking::/,
  /^core::(option|result)::(unwrap|expect)_failed/,
  /^core::slice::index::slice_index_fail/,
  /^core::str::slice_error_fail/,
  /^core::cell::panic_already/,
  /^alloc::raw_vec::(capacity_overflow|handle_error)/,
  /^alloc::alloc::handle_alloc_error/,
  /core::fmt::Debug>::fmt/,
];

const PASSES = [
  "-Oz",
  // Inlining a function into its one caller saves bytes, but costs more of them once gzipped.
  "--one-caller-inline-max-function-size=0",
  // Copies of a generic function then lie within gzip's reach of each other.
  "--reorder-functions-by-name",
  "--minify-imports-and-exports-and-modules",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

export function shrink(wasm, glue) {
  dropPanicMessages(wasm);
  const renamed =
    output(process.execPath, ["node_modules/binaryen/bin/wasm-opt", ...PASSES, wasm, "-o", wasm]) ??
    stop(`wasm-opt failed on ${wasm}`);
  const { imports, exports } = JSON.parse(renamed);
  const names = new Map([...imports.map(([, ...pair]) => pair), ...exports]);
  const code = readFileSync(glue, "utf8")
    .replace(/(?<=\bwasm\.)\w+|(?<=^ +)__wb\w+(?=: )/gm, (name) => names.get(name) ?? name)
    .replace('"./core_bg.js":', "a:");
  writeFileSync(glue, code);
}

function dropPanicMessages(file) {
  binaryen.setDebugInfo(true);
  const module = binaryen.readBinary(readFileSync(file));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    const name = binaryen.getFunctionInfo(each).name;
    if (PANICS.some((pattern) => pattern.test(readable(name)))) {
      binaryen.Function.setBody(each, module.unreachable());
    }
  }
  writeFileSync(file, module.emitBinary());
  module.dispose();
}

/** A Rust path without Binaryen's escapes and the crates' hashes. */
function readable(name) {
  return name
    .replace(/\\([0-9a-f]{2})/g, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\[[0-9a-f]+\]/g, "");
}
