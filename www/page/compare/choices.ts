// What a sprite can be compared with.

import { fileName } from "../../core/paths";
import { edits, library, type OpenSprite } from "../workspace";
import { earlierFiles } from "./earlier";
import type { SpriteVersion } from "./task";

export interface Choice extends SpriteVersion {
  id: string;
  label: string;
}

/** The versions of the sprite itself and its namesakes, likeliest first, and the other sprites. */
export function choicesFor(sprite: OpenSprite): { likely: Choice[]; others: Choice[] } {
  const { path, options: reading } = sprite;
  const likely: Choice[] = [];
  const used = new Set(sprite.handle?.paths());
  const edited = edits.changed.filter(([file]) => used.has(file));
  // A sprite that was made here has never been saved.
  if (edited.length > 0 && !edited.some(([file, { saved }]) => file === path && !saved)) {
    const files = edits.changed.map(
      ([file, { saved }]) => [file, saved && new Blob([saved])] as const,
    );
    likely.push({ id: "saved", label: "The saved file", path, reading, replaced: new Map(files) });
  }
  const replaced = earlierFiles(path);
  if (replaced)
    likely.push({ id: "earlier", label: "The earlier version", path, reading, replaced });

  const own = library.entries.get(path);
  const others = [...library.entries.values()]
    .filter((entry) => entry.path !== path && (entry.kind === "stage") === (own?.kind === "stage"))
    .filter((entry) => entry.kind !== "image" || own?.kind === "image");
  const choice = (other: string): Choice => {
    const reading = library.at(other)?.options ?? {};
    return { id: `/${other}`, label: other, path: other, reading, replaced: new Map() };
  };
  const copies = others
    .filter((entry) => entry.root !== own?.root && fileName(entry.path) === fileName(path))
    .map((entry) => entry.path)
    .sort((a, b) => sharedEnd(b, path) - sharedEnd(a, path));
  // With two sprites open, there is nothing else that could be meant.
  const chosen = others.length === 1 ? others.map((entry) => entry.path) : copies;
  const rest = others.map((entry) => entry.path).filter((other) => !chosen.includes(other));
  return { likely: [...likely, ...chosen.map(choice)], others: rest.map(choice) };
}

/** How many steps two paths end in alike. */
function sharedEnd(a: string, b: string): number {
  const [first, second] = [a.split("/").reverse(), b.split("/").reverse()];
  return first.findIndex((step, at) => step !== second[at]);
}
