// Redraws the samples in www/public/samples: all of them, or those named as arguments.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { boomboxFiles } from "./boombox/files.js";
import { jellyfishFiles } from "./jellyfish/files.js";
import { rooftopFiles } from "./rooftop/files.js";
import { sproutFiles } from "./sprout/files.js";
import { wardenFiles } from "./warden/files.js";

const OUTPUT = fileURLToPath(new URL("../../www/public/samples", import.meta.url));
const SAMPLES = {
  dragonfly: jellyfishFiles,
  supertux: sproutFiles,
  sparrow: boomboxFiles,
  stage: rooftopFiles,
  weingine: wardenFiles,
};

const formats = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SAMPLES);
for (const format of formats) {
  if (!Object.hasOwn(SAMPLES, format)) {
    throw new Error(`Unknown format "${format}"; choose from ${Object.keys(SAMPLES).join(", ")}`);
  }
  const files = [...SAMPLES[format]()];
  rmSync(join(OUTPUT, format), { recursive: true, force: true });
  let bytes = 0;
  for (const [name, content] of files) {
    const path = join(OUTPUT, format, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    bytes += Buffer.byteLength(content);
  }
  console.log(`${format}: ${files.length} files, ${Math.round(bytes / 1000)} kB`);
}
