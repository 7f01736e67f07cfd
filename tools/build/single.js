// Writes spritescope.html, the whole page in one file. www/single/unpack.ts starts it.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build as bundle } from "rolldown";
import { build as buildSite } from "vite";
import { pageConfig } from "../../www/vite.config.js";
import { root } from "./run.js";
import { firstLike, readSite, SINGLE_FILE } from "./site.js";

/** What stands for a file's address in code and styles, until that file is unpacked. */
const MARK = "spritescope-file:";
const NOTICES = "THIRD-PARTY-NOTICES.txt";

/** `site` is the built page, whose files it takes, apart from the code. */
export async function buildSingleFile(site) {
  const beside = [...readSite(site)].filter(([path]) => !path.startsWith("assets/"));
  const files = new Map([...beside, ...(await bundlePage())]);
  const html = files.get("index.html").toString();
  files.delete("index.html");

  const only = (pattern) => {
    const found = [...html.matchAll(pattern)];
    if (found.length !== 1) throw new Error(`index.html should match ${pattern} once`);
    return found[0];
  };
  const [scriptTag, script] = only(new RegExp(`<script [^>]*src="${MARK}([^"]+)"></script>`, "g"));
  const [stylesTag, styles] = only(
    new RegExp(`<link rel="stylesheet" [^>]*href="${MARK}([^"]+)">`, "g"),
  );
  const [manifestTag] = only(/<link rel="manifest"[^>]*>/g);
  const icon = `data:image/svg+xml;base64,${files.get("icon.svg").toString("base64")}`;
  const { places, packed } = pack(files);
  // The script comes first, so that a file which was cut short can say so.
  const contents = JSON.stringify({ mark: MARK, places, script, styles });
  const tail = [
    `<script type="module">${await bundleScript("unpack.ts", { CONTENTS: contents })}</script>`,
    `<script type="text/plain" id="notices">\n${files.get(NOTICES) ?? ""}</script>`,
    `<script type="text/plain" id="packed">${packed.toString("base64")}</script>`,
  ];
  const page = html
    .replace(scriptTag, "")
    .replace(stylesTag, "")
    .replace(manifestTag, "")
    .replace(`${MARK}icon.svg`, icon)
    .replace("</body>", () => `${tail.join("\n")}\n</body>`);
  writeFileSync(join(site, SINGLE_FILE), page);
}

/** One script, one style sheet and one script for each worker, all on the `full` core. */
async function bundlePage() {
  const config = pageConfig({ page: "full" });
  const intro = await bundleScript("worker-start.ts");
  const { output } = await buildSite({
    ...config,
    configFile: false,
    logLevel: "warn",
    experimental: { renderBuiltUrl: (path) => MARK + path },
    worker: { ...config.worker, format: "iife", rolldownOptions: { output: { intro } } },
    build: {
      ...config.build,
      write: false,
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: { ...config.build.rolldownOptions, output: { codeSplitting: false } },
    },
  });
  return output.map((file) => [file.fileName, Buffer.from(file.code ?? file.source)]);
}

/** Joins the files, each content once, and gives each path's start and end. */
function pack(files) {
  const [places, contents] = [{}, []];
  let end = 0;
  for (const [path, content] of files) {
    const first = firstLike(files, path);
    if (first === path) contents.push(content);
    places[path] = first === path ? [end, (end += content.length)] : places[first];
  }
  return { places, packed: gzipSync(Buffer.concat(contents)) };
}

async function bundleScript(name, define = {}) {
  const { output } = await bundle({
    input: join(root, "www/single", name),
    transform: { define },
    write: false,
    output: { format: "iife", minify: true },
  });
  return output[0].code;
}
