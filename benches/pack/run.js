// Packs a folder of PNGs once, and prints what that took: run.js FOLDER [PACKER SIDE]
// With a packer's name it uses free-tex-packer-core, on a sheet of at most that side.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const [folder, packer, side] = process.argv.slice(2);

async function withSpritescope() {
  const { pack } = await import("../../dist/node.js");
  const { files } = await pack(folder);
  const sheets = files.filter(({ type }) => type === "image/png");
  return Promise.all(sheets.map(async (file) => Buffer.from(await file.arrayBuffer())));
}

async function withPeer() {
  const { packAsync } = (await import("free-tex-packer-core")).default;
  const read = (path) => ({ path, contents: readFileSync(join(folder, path)) });
  const files = await packAsync(readdirSync(folder).map(read), {
    ...{ packer, width: Number(side), height: Number(side), exporter: "Starling" },
    // As Spritescope does: no frame is turned, and there are 2 pixels between frames.
    ...{ allowRotation: false, padding: 1 },
  });
  return files.filter(({ name }) => name.endsWith(".png")).map(({ buffer }) => buffer);
}

const sheets = await (packer ? withPeer() : withSpritescope());
const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
const figures = {
  ms: performance.now(),
  cpu: (userCPUTime + systemCPUTime) / 1000,
  memory: maxRSS * 1024,
  sizes: sheets.map((png) => [png.readUInt32BE(16), png.readUInt32BE(20)]),
  bytes: sheets.reduce((sum, png) => sum + png.length, 0),
};
console.log(JSON.stringify(figures));
