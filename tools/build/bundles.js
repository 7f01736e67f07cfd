// Bundles the TypeScript: the command line into dist/, and the page into www/dist/.

import { chmodSync, copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build as bundle } from "rolldown";
import { build as buildSite } from "vite";
import { root } from "./run.js";
import { wasmFile } from "./wasm.js";

const dist = join(root, "dist");

export async function buildCli() {
  rmSync(dist, { recursive: true, force: true });
  await bundle({
    cwd: root,
    input: { cli: "cli/main.ts" },
    platform: "node",
    output: { dir: dist, chunkFileNames: "cli/[name].js" },
  });
  chmodSync(join(dist, "cli.js"), 0o755);
  copyFileSync(wasmFile("full"), join(dist, "spritescope.wasm"));
}

export async function buildPage() {
  await buildSite({ root: join(root, "www"), logLevel: "warn" });
}
