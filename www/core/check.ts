// The reading that a check does, for the command line and the API.

import type { Options, SpriteHandle } from "#wasm";
import type { Project } from "./project";

/** The eight directions, as keypad digits. */
export const FACINGS = [1, 2, 3, 4, 6, 7, 8, 9];

/** Reads a sprite, and measures the images of every facing. The caller frees it. */
export async function openWhole(
  project: Project,
  path: string,
  options: Options,
): Promise<SpriteHandle> {
  let sprite = await project.open(path, { of: "outline" }, options);
  for (const facing of FACINGS) {
    const extent = { of: "everything", facing } as const;
    if (sprite.needs(extent).length === 0) continue;
    sprite.free();
    sprite = await project.open(path, extent, options);
  }
  return sprite;
}
