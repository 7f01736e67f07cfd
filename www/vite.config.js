import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { defineConfig } from "vite";

const samples = join(import.meta.dirname, "public/samples");
const sampleFiles = readdirSync(samples, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => relative(samples, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));

/** Gives `#wasm` the glue of one WebAssembly build. */
const glue = (build) => ({
  name: "glue",
  enforce: "pre",
  resolveId: (id) => (id === "#wasm" ? join(import.meta.dirname, "wasm", build, "core.js") : null),
});

export default defineConfig({
  // Relative addresses let the page work under any sub-path.
  base: "./",
  define: { SAMPLE_FILES: JSON.stringify(sampleFiles.sort()) },
  plugins: [glue("page")],
  worker: { plugins: () => [glue("full")] },
  build: { assetsInlineLimit: 0 },
});
