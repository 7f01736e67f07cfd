import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { defineConfig } from "vite";

const samples = join(import.meta.dirname, "public/samples");
const sampleFiles = readdirSync(samples, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => relative(samples, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));

/** The oldest that are supported. index.html and docs/browsers.md name them too. */
const BROWSERS = ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"];

const built = (build, file) => join(import.meta.dirname, "wasm", build, file);

/** Gives `#wasm` the glue of one WebAssembly build, and `#core?url` the address of its code. */
const glue = (build) => ({
  name: "glue",
  enforce: "pre",
  resolveId(id) {
    if (id === "#core?url") return `${built(build, "core_bg.wasm")}?url`;
    return id === "#wasm" ? built(build, "core.js") : null;
  },
});

/** Gives small-core.ts a copy of each of our modules that it reaches, on another build's glue. */
const smallCore = (build) => ({
  name: "small-core",
  enforce: "pre",
  async resolveId(id, importer) {
    const MARK = "?small";
    if (id === "#small-core?url") return `${built(build, "core_bg.wasm")}?url`;
    const isInside = importer?.endsWith(MARK);
    if (isInside && id === "#wasm") return built(build, "core.js") + MARK;
    if (!(isInside ? id.startsWith(".") : id === "./small-core")) return null;
    return (await this.resolve(id, importer)).id + MARK;
  },
});

/** `page` and `small` name the WebAssembly builds of the page and of its first look. */
export const pageConfig = ({ page = "page", small = page } = {}) =>
  defineConfig({
    root: import.meta.dirname,
    // Relative addresses let the page work under any sub-path.
    base: "./",
    define: { SAMPLE_FILES: JSON.stringify(sampleFiles.sort()) },
    plugins: [smallCore(small), glue(page)],
    worker: { plugins: () => [glue("full")] },
    build: {
      target: BROWSERS,
      assetsInlineLimit: 0,
      // One script is smaller than many once compressed, and needs fewer round trips.
      rolldownOptions: {
        output: { codeSplitting: { groups: [{ name: "page", tags: ["$initial"] }] } },
        checks: { bundlerTimings: false },
      },
    },
  });

export default pageConfig();
