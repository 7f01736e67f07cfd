// Writes the licences of other people's work that the build bundles.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { output, root, stop } from "./run.js";
import { WASM_TARGET } from "./setup.js";

const HEAD = `Spritescope's built files include the work below, under the licences that follow each.
They also include parts of the Rust standard library, copyright The Rust Project Contributors,
under the MIT or Apache-2.0 licence.`;

/** The copyright lines of MIT-licensed crates that ship no licence text, by their repository. */
const HOLDERS = {
  "https://github.com/ianm199/omnilua": [
    "Copyright (c) 2026 lua-rs-port contributors",
    "A port of Lua, copyright (c) Lua.org, PUC-Rio",
  ],
  "https://github.com/nicoburns/wuff": [
    "Copyright (c) Nico Burns",
    "A port of woff2, copyright 2014, 2015 Google Inc.",
  ],
};

/** The notices for the crates in the WebAssembly, and for the packages that hold `modules`. */
export function notices(modules) {
  const byText = new Map();
  for (const work of [...packages(modules), ...crates()]) {
    const { name, version, license, folder } = work;
    const text = licenceText(folder) || suppliedText(work);
    byText.set(text, [...(byText.get(text) ?? []), `${name} ${version} (${license})`]);
  }
  const sections = [...byText].map(([text, names]) => `${names.join("\n")}\n\n${text}`);
  return `${[HEAD, ...sections].join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}

function packages(modules) {
  const folderOf = (id) =>
    /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll("\\", "/"))?.[0];
  return [...new Set(modules.map(folderOf))]
    .filter((folder) => folder && existsSync(join(folder, "package.json")))
    .sort()
    .map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"))), folder }));
}

function crates() {
  const cargo = (...args) =>
    output("cargo", [...args, "--locked"]) ?? stop(`This failed: cargo ${args.join(" ")}`);
  const edges = ["--edges", "normal,no-proc-macro", "--prefix", "none"];
  const tree = cargo("tree", "--target", WASM_TARGET, ...edges).split("\n");
  const linked = new Set(tree.map((line) => line.split(" ", 2).join(" ")));
  const metadata = cargo("metadata", "--format-version", "1", "--filter-platform", WASM_TARGET);
  return JSON.parse(metadata)
    .packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

function suppliedText({ name, license, repository }) {
  if (license !== "MIT" || !HOLDERS[repository]) {
    stop(`${name} ships no licence text. Add its notice to tools/build/notices.js.`);
  }
  const own = readFileSync(join(root, "LICENSE-MIT"), "utf8");
  const terms = own.slice(own.indexOf("Permission is hereby granted")).trim();
  return ["MIT License", [...HOLDERS[repository], repository].join("\n"), terms].join("\n\n");
}

/** Of a choice between MIT and Apache-2.0, it is the MIT text that carries the names. */
function licenceText(folder) {
  const all = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map(({ name }) => name);
  const chosen = all.some((name) => /mit/i.test(name))
    ? all.filter((it) => !/apache/i.test(it))
    : all;
  return chosen.map((name) => readFileSync(join(folder, name), "utf8").trim()).join("\n\n");
}
