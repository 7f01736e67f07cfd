// Bundles the TypeScript: the command line and the package's exports into dist/, and the page
// into www/dist/.

import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build as bundle } from "rolldown";
import { build as buildSite } from "vite";
import { pageConfig } from "../../www/vite.config.js";
import { notices } from "./notices.js";
import { buildOfflineWorker } from "./offline.js";
import {
  buildApi,
  buildElement,
  buildTypes,
  dist,
  FONT_PACKAGE,
  NOTICES,
  styles,
} from "./package.js";
import { root } from "./run.js";
import { buildSingleFile } from "./single.js";
import { wasmFile } from "./wasm.js";

const SCHEMA = "spritescope.schema.json";
const site = join(root, "www/dist");
const modulesOf = ({ output }) => output.flatMap((chunk) => chunk.moduleIds ?? []);

export async function buildBundles({ quick, element }) {
  rmSync(dist, { recursive: true, force: true });
  const modules = [
    FONT_PACKAGE,
    ...(await buildCli()),
    ...(await buildApi()),
    ...(element ? await buildElement({ hasNotices: !quick }) : []),
    // A build without the element has no `formats` core, so the page's own stands in.
    ...(await buildPage({ small: element ? "formats" : "page" })),
  ];
  if (element) addExample();
  if (!quick) {
    await buildTypes();
    const text = notices(modules);
    for (const folder of [dist, site]) writeFileSync(join(folder, NOTICES), text);
  }
  // It holds the element, for Embed.
  if (element) await buildSingleFile(site);
  await buildOfflineWorker(site);
}

async function buildPage(builds) {
  return modulesOf(await buildSite({ ...pageConfig(builds), configFile: false, logLevel: "warn" }));
}

async function buildCli() {
  const built = await bundle({
    cwd: root,
    input: { cli: "cli/main.ts" },
    platform: "node",
    plugins: [styles],
    // Everything lies in one folder, so that `new URL("./…", import.meta.url)` holds anywhere.
    output: { dir: dist, chunkFileNames: "cli-[name].js" },
  });
  chmodSync(join(dist, "cli.js"), 0o755);
  copyFileSync(join(root, "docs", SCHEMA), join(dist, SCHEMA));
  copyFileSync(wasmFile("full"), join(dist, "spritescope.wasm"));
  return modulesOf(built);
}

/** Puts the element and the guide's example beside the page, so that a host of one has all. */
function addExample() {
  for (const name of readdirSync(dist).filter((it) =>
    /^(element|cells|spritescope).*\.(js|wasm|woff2)$|^element-files/.test(it),
  )) {
    copyFileSync(join(dist, name), join(site, name));
  }
  const example = readFileSync(join(root, "docs/example.html"), "utf8");
  writeFileSync(join(site, "example.html"), example.replace(/\.\.\/(dist|www\/public)\//g, "./"));
}
