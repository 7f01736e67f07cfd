// Bundles what the package exports into dist/: the element, the API and their types.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { root } from "./run.js";
import { wasmFile } from "./wasm.js";

export const dist = join(root, "dist");
export const FONT_PACKAGE = join(root, "node_modules/@fontsource/anonymous-pro");
export const NOTICES = "THIRD-PARTY-NOTICES.txt";
const EXPORTS = ["index", "node", "element"];

/** Bundles on one WebAssembly build. Gives the chunks. */
async function bundle(name, input, wasm, { platform = "browser", ...options } = {}) {
  const { output } = await build({
    cwd: root,
    input: { [name]: input },
    platform,
    plugins: [glue(wasm), styles],
    // A browser that is too old must still parse the element, to be told so.
    transform: { target: ["chrome85", "firefox90", "safari15", "node20"] },
    preserveEntrySignatures: "allow-extension",
    // Everything lies in one folder, so that `new URL("./…", import.meta.url)` holds anywhere.
    output: { dir: dist, chunkFileNames: `${name}-[name].js`, minify: platform === "browser" },
    ...options,
  });
  // Node 20.19 and bundlers can require an ES module, but TypeScript wants a CommonJS file.
  if (EXPORTS.includes(name)) {
    writeFileSync(join(dist, `${name}.cjs`), `module.exports = require("./${name}.js");\n`);
  }
  return output;
}

const modulesOf = (...bundles) => bundles.flat().flatMap((chunk) => chunk.moduleIds ?? []);

const glue = (wasm) => ({
  name: "glue",
  resolveId(id) {
    if (id === "#wasm") return join(root, `www/wasm/${wasm}/core.js`);
    if (id === "./formats") return { id: "./element-formats.js", external: true };
    if (id === "./stages") return { id: "./element-stages.js", external: true };
  },
});

/** Imports `NAME.css?inline` and `NAME.css?raw` as text, as Vite does. */
export const styles = {
  name: "styles",
  load(id) {
    const [, path, query] = /^(.*\.css)\?(inline|raw)$/.exec(id) ?? [];
    if (!path) return null;
    const css = readFileSync(path, "utf8");
    if (query === "raw") return { code: `export default ${JSON.stringify(css)}`, moduleType: "js" };
    const tight = css.replace(/\/\*.*?\*\//gs, "").replace(/\s+/g, " ");
    const code = `export default ${JSON.stringify(tight.replace(/ ?([{};]) ?/g, "$1"))}`;
    return { code, moduleType: "js" };
  },
};

export async function buildApi() {
  const font = join(FONT_PACKAGE, "files/anonymous-pro-latin-700-normal.woff2");
  copyFileSync(font, join(dist, "cells.woff2"));
  return modulesOf(
    await bundle("index", "www/api/index.ts", "full"),
    await bundle("node", "www/api/node.ts", "full", { platform: "node" }),
  );
}

export async function buildElement({ hasNotices }) {
  copyFileSync(wasmFile("atlas"), join(dist, "element.wasm"));
  copyFileSync(wasmFile("formats"), join(dist, "element-formats.wasm"));
  const atlas = await bundle("element", "www/element/index.ts", "atlas");
  const formats = await bundle("element-formats", "www/element/formats.ts", "formats");
  const stages = await bundle("element-stages", "www/element/stages.ts", "full");
  const gallery = await bundle("element-gallery", "www/gallery/client.ts", "atlas", {
    output: { dir: dist, format: "iife", minify: true },
  });
  // Embed and the gallery copy only the files that their sprites need.
  const list = {
    always: [...firstChunks(atlas), "element.wasm", ...(hasNotices ? [NOTICES] : [])],
    crop: atlas.map((chunk) => chunk.fileName),
    formats: [...firstChunks(formats), "element-formats.wasm"],
    zip: formats.map((chunk) => chunk.fileName),
    font: ["cells.woff2"],
    gallery: firstChunks(gallery),
    stages: [...firstChunks(stages), "spritescope.wasm"],
  };
  writeFileSync(join(dist, "element-files.json"), JSON.stringify(list));
  return modulesOf(atlas, formats, stages);
}

/** The names of a bundle's entry and of the chunks that load with it. */
function firstChunks(chunks) {
  const names = new Set([chunks.find((chunk) => chunk.isEntry).fileName]);
  for (const name of names) {
    chunks.find((chunk) => chunk.fileName === name)?.imports.forEach((it) => names.add(it));
  }
  return [...names];
}

/** Writes one declaration file for each export, holding only the types that it reaches. */
export async function buildTypes() {
  const { dts } = await import("rolldown-plugin-dts");
  const inputs = { index: "www/api/index.ts", element: "www/element/index.ts" };
  for (const [name, path] of Object.entries(inputs)) {
    const compilerOptions = { stripInternal: true, noEmit: false };
    await build({
      cwd: root,
      input: { [name]: path },
      checks: { bundlerTimings: false },
      plugins: [styles, dts({ emitDtsOnly: true, compilerOptions })],
      output: { dir: dist },
    });
    copyFileSync(join(dist, `${name}.d.ts`), join(dist, `${name}.d.cts`));
  }
}
