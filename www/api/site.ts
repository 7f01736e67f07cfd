// Makes a gallery, as `spritescope site` does.

import { asSpriteError } from "../core/errors";
import { fileName, withoutExtension } from "../core/paths";
import { Scope } from "../core/scope";
import { buildGallery } from "../gallery/build";
import { inSlices } from "./export";
import { type Platform, sideOf, type Source } from "./load";
import { treeOf } from "./tree";

export interface SiteOptions {
  /** The gallery's heading. The default is the mod's name. */
  title?: string;
  /** The game's own files, given in the same way as the mod. */
  assets?: Source;
  /** Which side Funkin' characters stand on. The default is the one that each was made for. */
  side?: "auto" | "opponent" | "player";
  /** Cancels it. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears how much is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface Site {
  /** Each is named by its path in the gallery, such as `index.html` or `sprites/images/bf.png`. */
  files: File[];
  /** What was left out, or may not play as it should. */
  notes: string[];
}

/** @internal */
export async function siteOn(
  platform: Platform,
  source: Source,
  options: SiteOptions = {},
): Promise<Site> {
  if (typeof source !== "string" && (typeof source !== "object" || !source)) {
    throw new TypeError("site needs a path, the address of a zip, a file or several files");
  }
  const { title, assets, side, signal } = options;
  const [reading, scope] = [{ slot: sideOf(side) }, new Scope()];
  try {
    signal?.throwIfAborted();
    await platform.start();
    const tree = await treeOf(platform, source, assets, scope);
    const { listing } = tree;
    const name = fileName("file" in listing ? listing.file : listing.folder.root);
    const { files, notes } = await buildGallery(tree, {
      title,
      name:
        ("file" in listing ? withoutExtension(name) : name.replace(/\.zip$|^\.\.$/i, "")) ||
        "Sprites",
      reading: () => reading,
      progress: inSlices(signal, options.onProgress),
      player: (needs) => platform.readPlayer(needs),
    });
    const site: Site = { files: [], notes };
    for (const [path, read] of files) site.files.push(new File([await read()], path));
    options.onProgress?.(1);
    return site;
  } catch (error) {
    throw signal?.aborted ? error : asSpriteError(error);
  } finally {
    scope.close();
  }
}
