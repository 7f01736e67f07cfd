// The package's JavaScript API in Node, where a sprite may also be on disk.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import init from "#wasm";
import { DiskStore } from "../../cli/disk";
import { chooseSprite, isZip, projectOf, zipped } from "../core/bundle";
import { SpriteError } from "../core/errors";
import { Project } from "../core/project";
import { Reading } from "../core/reading";
import { loadOn, type LoadOptions, type Platform, type Source } from "./load";
import type { Sprite } from "./sprite";

export { SpriteError };

let starting: Promise<unknown> | undefined;

const node: Platform = {
  async start() {
    const wasm = new URL("./spritescope.wasm", import.meta.url);
    await (starting ??= init({ module_or_path: readFile(wasm) }));
  },

  loadFont: () => Promise.resolve(),

  async readLocal(source, wanted, options, scope) {
    const given = String(source);
    if (/^(https?|data|blob):/i.test(given)) return undefined;
    const disk = new DiskStore();
    const path = disk.name(/^file:/i.test(given) ? fileURLToPath(given) : given);
    const file = await disk.find(path);
    if (!file) throw new SpriteError("not-found", `There is no file ${given}.`);
    const extent = { of: "animation" } as const;
    if (await isZip(path, file)) {
      const project = projectOf(await zipped(path, file), scope);
      return chooseSprite(project, wanted, extent, options, scope);
    }
    const project = new Project(disk);
    scope.defer(() => project.free());
    project.files.add(path);
    const image = options.image ? disk.name(options.image) : undefined;
    return Reading.open(project, path, extent, { ...options, image }, scope);
  },
};

export function load(source: Source, options?: LoadOptions): Promise<Sprite> {
  return loadOn(node, source, options);
}
