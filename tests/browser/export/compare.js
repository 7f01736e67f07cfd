// Runs in the browser: draws frames with both back ends, and measures how far apart they are.

import init, { Batch, Player } from "#wasm";
import { loadCellFont } from "../../../www/core/font.ts";
import { Project } from "../../../www/core/project.ts";
import { GivenStore } from "../../../www/core/store.ts";
import { runExport } from "../../../www/export/run.ts";
import { centre, difference } from "../../support/pixels.js";

const MARGIN = 24;
const ready = Promise.all([
  init({ module_or_path: "/wasm/core_bg.wasm" }),
  loadCellFont("/font/anonymous-pro-latin-700-normal.woff2"),
]);

const contextOf = (canvas) => canvas.getContext("2d", { willReadFrequently: true });
const pixelsOf = (canvas) => contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height);

async function rasterised(parts, options) {
  const files = [];
  await runExport(parts, { ...options, format: "frames" }, new Batch(), {
    write: (_, bytes) => void files.push(new Blob([bytes])),
  });
  return Promise.all(files.map((file) => createImageBitmap(file)));
}

/** The mean difference of a channel over one animation, from 0 to 255. */
async function compareAnimation(parts, animation, { most, scale = 1, ...settings }) {
  const bitmaps = await rasterised(parts, { ...settings, scale, animation, to: most - 1 });
  const [stage, copy] = [0, 1].map(() => document.createElement("canvas"));
  [stage, copy].forEach(contextOf);
  let drawn;
  const player = new Player(stage, ({ type }) => type === "draw" && drawn());
  player.configure({ ...settings, fit: "none" });
  parts.forEach(({ handle }, index) => (index ? player.wear(handle) : player.show(handle, false)));
  player.select(animation);
  const size = player.state().size.map((side) => Math.ceil(side * scale) + 2 * MARGIN);
  player.resize(...size, scale);
  [copy.width, copy.height] = size;
  let [total, count, corner] = [0, 0, undefined];
  for (const [index, bitmap] of bitmaps.entries()) {
    await new Promise((resolve) => ((drawn = resolve), player.seekFrame(index)));
    const place = ([x, y]) => {
      contextOf(copy).clearRect(0, 0, ...size);
      contextOf(copy).drawImage(bitmap, x, y);
      return pixelsOf(copy);
    };
    const shown = pixelsOf(stage);
    // The first frame with art lines the two up, and then every other must fall into place.
    const [from, to] = corner ? [] : [centre(place([0, 0])), centre(shown)];
    if (from && to) corner = to.map((along, axis) => Math.round(along - from[axis]));
    const [sum, seen] = difference(shown, place(corner ?? [0, 0]));
    [total, count] = [total + sum, count + seen];
    bitmap.close();
  }
  player.free();
  return total / Math.max(count, 1);
}

/** The difference of each animation of the first of `cast`, wearing the rest. */
globalThis.compare = async (base, paths, cast, settings) => {
  await ready;
  const project = new Project(new GivenStore());
  for (const path of paths) {
    const blob = async () => (await fetch(base + encodeURI(path))).blob();
    project.files.add(project.store.put(path, { size: 0, blob }));
  }
  const extent = { of: "everything", facing: settings.facing };
  const parts = [];
  for (const path of cast) parts.push({ project, handle: await project.open(path, extent) });
  const differences = [];
  const { animations } = parts[0].handle.summary();
  for (const [index, { name }] of animations.slice(0, settings.most).entries()) {
    differences.push([name, await compareAnimation(parts, index, settings)]);
  }
  return differences;
};
