// The open images that no sprite uses, from which a new one can be made.

import { library, roots } from "../workspace";

/**
 * Those of the selected image's root, or of every root that holds only images. In a mod, which has
 * many unrelated ones, only those of the selected image's folder.
 */
export function looseImages(): string[] {
  const entries = [...library.entries.values()];
  const selected = entries.find(({ path }) => path === library.selected?.path);
  if (selected?.kind === "image") return roots.catalogue.framesAround(selected.path);
  const withSprites = new Set(entries.filter(({ kind }) => kind !== "image").map((it) => it.root));
  const last = entries.findLast(({ root }) => !withSprites.has(root));
  return last ? roots.catalogue.framesAround(last.path) : [];
}
