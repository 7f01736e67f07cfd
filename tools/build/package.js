// Bundles what the package exports into dist/: the element, the API and their types.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { root } from "./run.js";
import { wasmFile } from "./wasm.js";

export const dist = join(root, "dist");
export const FONT_PACKAGE = join(root, "node_modules/@fontsource/anonymous-pro");
const EXPORTS = ["index", "node", "element"];

/** Bundles on one WebAssembly build. Gives the paths of the modules that went in. */
async function bundle(name, input, wasm, { platform = "browser", ...options } = {}) {
  const { output } = await build({
    cwd: root,
    input: { [name]: input },
    platform,
    plugins: [glue(wasm), styles],
    preserveEntrySignatures: "allow-extension",
    // Everything lies in one folder, so that `new URL("./…", import.meta.url)` holds anywhere.
    output: { dir: dist, chunkFileNames: `${name}-[name].js`, minify: platform === "browser" },
    ...options,
  });
  // Node 20.19 and bundlers can require an ES module, but TypeScript wants a CommonJS file.
  if (EXPORTS.includes(name)) {
    writeFileSync(join(dist, `${name}.cjs`), `module.exports = require("./${name}.js");\n`);
  }
  return output.flatMap((chunk) => chunk.moduleIds ?? []);
}

const glue = (wasm) => ({
  name: "glue",
  resolveId(id) {
    if (id === "#wasm") return join(root, `www/wasm/${wasm}/core.js`);
    if (id === "./formats") return { id: "./element-formats.js", external: true };
    if (id === "./stages") return { id: "./element-stages.js", external: true };
  },
});

/** Imports `NAME.css?inline` as text, as Vite does. */
const styles = {
  name: "styles",
  load(id) {
    if (!id.endsWith(".css?inline")) return null;
    const css = readFileSync(id.slice(0, -"?inline".length), "utf8");
    const tight = css.replace(/\/\*.*?\*\//gs, "").replace(/\s+/g, " ");
    const code = `export default ${JSON.stringify(tight.replace(/ ?([{};]) ?/g, "$1"))}`;
    return { code, moduleType: "js" };
  },
};

export async function buildApi() {
  const font = join(FONT_PACKAGE, "files/anonymous-pro-latin-700-normal.woff2");
  copyFileSync(font, join(dist, "cells.woff2"));
  return [
    ...(await bundle("index", "www/api/index.ts", "full")),
    ...(await bundle("node", "www/api/node.ts", "full", { platform: "node" })),
  ];
}

export async function buildElement() {
  copyFileSync(wasmFile("atlas"), join(dist, "element.wasm"));
  copyFileSync(wasmFile("formats"), join(dist, "element-formats.wasm"));
  return [
    ...(await bundle("element", "www/element/index.ts", "atlas")),
    ...(await bundle("element-formats", "www/element/formats.ts", "formats")),
    ...(await bundle("element-stages", "www/element/stages.ts", "full")),
  ];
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
