// Writes the service worker of a built page, with the list of its files.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build as bundle } from "rolldown";
import { root } from "./run.js";

const WORKER = "offline.js";
/** Only an element that shows a stage fetches this. The page has its own copy. */
const STAGE_CORE = "spritescope.wasm";

export async function buildOfflineWorker(site) {
  const paths = readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(site, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .filter((path) => path !== WORKER && path !== STAGE_CORE)
    .sort();
  const digest = createHash("sha256");
  for (const path of paths) digest.update(path).update(readFileSync(join(site, path)));
  // Some hosts redirect index.html to its folder, and a redirected page cannot be served again.
  const files = paths.map((path) => path.replace(/(^|\/)index\.html$/, "$1"));
  const define = {
    FILES: JSON.stringify(files),
    RELEASE: JSON.stringify(digest.digest("hex").slice(0, 16)),
  };
  await bundle({
    input: join(root, "www/offline/worker.ts"),
    transform: { define },
    output: { file: join(site, WORKER), format: "iife", minify: true },
  });
}
