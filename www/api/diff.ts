// Compares two versions, as `spritescope diff` does.

import type { Differences } from "#wasm";
import { asSpriteError } from "../core/errors";
import { Scope } from "../core/scope";
import { runDiff, type Side } from "../diff/run";
import { inSlices } from "./export";
import { type Platform, sideOf, type Source } from "./load";
import { Sprite } from "./sprite";
import { treeOf } from "./tree";

export interface DiffOptions {
  /** The game's own files, for both sides, given in the same way as they are. */
  assets?: Source;
  /** Which side Funkin' characters stand on. The default is the one that each was made for. */
  side?: "auto" | "opponent" | "player";
  /** Draws a before-and-after picture of each change. */
  pictures?: boolean;
  /** Cancels it. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears how much is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** What `spritescope diff --format json` prints. */
export interface DiffResult extends Differences {
  /** The PNGs that the changes name, if pictures were asked for. */
  pictures?: File[];
}

/** @internal */
export async function diffOn(
  platform: Platform,
  versions: [Source | Sprite, Source | Sprite],
  options: DiffOptions = {},
): Promise<DiffResult> {
  if (versions.some((it) => typeof it !== "string" && (typeof it !== "object" || !it))) {
    throw new TypeError("diff needs two versions: each a sprite, a path, a file or several files");
  }
  const { assets, side, pictures = false, signal } = options;
  const [reading, scope, files] = [{ slot: sideOf(side) }, new Scope(), [] as File[]];
  const open = async (version: Source | Sprite): Promise<Side> => {
    if (!(version instanceof Sprite)) {
      return { ...(await treeOf(platform, version, assets, scope)), reading };
    }
    const { project, path, options } = Sprite.readingOf(version);
    return { project, listing: { file: path }, reading: { ...options, proveFixes: false } };
  };
  try {
    signal?.throwIfAborted();
    await platform.start();
    const sides: [Side, Side] = [await open(versions[0]), await open(versions[1])];
    const imagesAsSprites = versions.some((it) => it instanceof Sprite);
    const comparison = await runDiff(
      sides,
      { pictures, imagesAsSprites },
      {
        progress: inSlices(signal, options.onProgress),
        write: ({ name, type }, bytes) => void files.push(new File([bytes], name, { type })),
      },
    );
    scope.defer(() => comparison.free());
    options.onProgress?.(1);
    return { ...comparison.differences(), ...(pictures && { pictures: files }) };
  } catch (error) {
    throw signal?.aborted ? error : asSpriteError(error);
  } finally {
    scope.close();
  }
}
