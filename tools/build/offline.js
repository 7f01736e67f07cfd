// Writes the service worker of a built page, with the list of its files.

import { createHash } from "node:crypto";
import { join } from "node:path";
import { build as bundle } from "rolldown";
import { root } from "./run.js";
import { firstLike, readSite, WORKER } from "./site.js";

// Some hosts redirect index.html to its folder.
const served = (path) => path.replace(/(^|\/)index\.html$/, "$1");

export async function buildOfflineWorker(site) {
  const files = readSite(site);
  const digest = createHash("sha256");
  for (const [path, content] of files) digest.update(path).update(content);
  const firsts = [...files.keys()].map((path) => [served(path), served(firstLike(files, path))]);
  const define = {
    FILES: JSON.stringify(Object.fromEntries(firsts)),
    RELEASE: JSON.stringify(digest.digest("hex").slice(0, 16)),
  };
  await bundle({
    input: join(root, "www/offline/worker.ts"),
    transform: { define },
    output: { file: join(site, WORKER), format: "iife", minify: true },
  });
}
