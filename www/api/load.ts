// Opens a sprite from wherever the caller has it.

import type { Options } from "#wasm";
import { readAddress } from "../core/address";
import { chooseSprite, isZip, projectOf, zipped } from "../core/bundle";
import { asSpriteError, SpriteError } from "../core/errors";
import type { Reading } from "../core/reading";
import { Scope } from "../core/scope";
import { fromBlob, type Named, type StoredFile } from "../core/store";
import type { Tree } from "../core/tree";
import { WebStore } from "../core/web";
import type { CharacterSource } from "../export/character";
import type { ElementPart } from "../share/element-files";
import type { Images } from "../export/pack";
import type { CheckRun } from "./check";
import { Sprite } from "./sprite";

/**
 * An address, or in Node a path; one file, which may be a zip; several, as from a file input;
 * or contents by path.
 */
export type Source =
  string | URL | Blob | Iterable<File> | Record<string, Blob | Uint8Array | ArrayBuffer | string>;

export interface LoadOptions {
  /** Which of several files, or of a zip's, is the sprite. The default is the first whole one. */
  path?: string;
  /** The sheet to use in place of an atlas's own, named in the same way as the sprite. */
  image?: string;
  /** Which side a Funkin' character stands on. The default is the one that it was made for. */
  side?: "auto" | "opponent" | "player";
  /** Cuts a plain image into frames of this size, such as `32x32`. */
  grid?: string;
  /** Animations to add to an atlas, as HaxeFlixel's `addByPrefix` and `addByIndices` do. */
  animations?: { name: string; prefix: string; indices?: number[] }[];
  /** The game's settings that a Psych stage's Lua script sees. The defaults are false and empty. */
  script?: { lowQuality?: boolean; shadersEnabled?: boolean; songName?: string };
}

/** What differs between a browser and Node. */
export interface Platform {
  start(): Promise<void>;
  loadFont(): Promise<void>;
  /** Reads the element's own files, for a gallery. */
  readPlayer(needs: ElementPart[]): Promise<[name: string, content: Blob][]>;
  /** Reads a sprite that is on disk. It gives nothing for an address. */
  readLocal?(
    source: string | URL,
    wanted: string | undefined,
    options: Options,
    scope: Scope,
  ): Promise<Reading | undefined>;
  /** Finds what a character is made from on disk. It gives nothing for an address. */
  findLocal?(
    source: string | URL,
    wanted: string | undefined,
    scope: Scope,
  ): Promise<CharacterSource | undefined>;
  /** The frames that are on disk, if `source` is a path. */
  findLocalFrames?(source: Source, scope: Scope): Promise<Images | undefined>;
  /** Checks what is on disk, and gives whether `source` was a path. */
  checkLocal?(source: Source, run: CheckRun): Promise<boolean>;
  /** Lists what is on disk. It gives nothing unless `source` is a path. */
  listLocal?(source: Source, assets: Source | undefined, scope: Scope): Promise<Tree | undefined>;
}

const FIRST = { of: "animation" } as const;

export async function loadOn(
  platform: Platform,
  source: Source,
  { path, image, side, grid, animations, script }: LoadOptions = {},
): Promise<Sprite> {
  if (typeof source !== "string" && (typeof source !== "object" || !source)) {
    throw new TypeError("load needs an address, a file or several files");
  }
  const options: Options = {
    image,
    grid,
    slot: sideOf(side),
    requests: animations ?? [],
    proveFixes: true,
    script: script ?? {},
  };
  const scope = new Scope();
  try {
    await platform.start();
    const reading =
      typeof source === "string" || source instanceof URL
        ? ((await platform.readLocal?.(source, path, options, scope)) ??
          (await readRemote(source, path, options, scope)))
        : await chooseSprite(projectOf(await filesOf(source), scope), path, FIRST, options, scope);
    if (reading.summary.format === "unknown") {
      throw reading.damage() ?? new SpriteError("broken", `${reading.path} is not a sprite.`);
    }
    if (reading.summary.isText) await platform.loadFont();
    return new Sprite(reading, scope);
  } catch (error) {
    scope.close();
    throw asSpriteError(error);
  }
}

export function sideOf(side: LoadOptions["side"] = "auto") {
  if (["auto", "opponent", "player"].includes(side)) return side;
  throw new TypeError('side must be "auto", "opponent" or "player"');
}

export async function readRemote(
  source: string | URL,
  wanted: string | undefined,
  options: Options,
  scope: Scope,
): Promise<Reading> {
  const base = globalThis.document?.baseURI ?? globalThis.location?.href;
  const url = new URL(source, base);
  if (wanted) url.hash = encodeURI(wanted);
  const image = options.image ? new URL(options.image, base) : undefined;
  return readAddress(await WebStore.open({ url, image }, scope), FIRST, options, scope);
}

export async function filesOf(source: Exclude<Source, string | URL>): Promise<Named[]> {
  const given: [string, Blob][] =
    source instanceof Blob
      ? [[nameOf(source), source]]
      : Symbol.iterator in source
        ? [...source].map((file) => [nameOf(file), file])
        : Object.entries(source).map(([name, content]) => [name, new Blob([content as BlobPart])]);
  const lists = given.map(async ([name, blob]): Promise<Named[]> => {
    const file = fromBlob(blob);
    return (await isZip(name, file)) ? zipped(name, file) : [[name, file]];
  });
  // A zip whose paths an earlier one has taken goes in a folder of its own.
  const files = new Map<string, StoredFile>();
  for (const [index, list] of (await Promise.all(lists)).entries()) {
    const name = given[index]?.[0];
    const isApart = list.some(([path]) => path !== name && files.has(path));
    for (const [path, file] of list) files.set(isApart ? `${name}/${path}` : path, file);
  }
  return [...files];
}

function nameOf(file: Partial<File>): string {
  return file.webkitRelativePath || file.name || "sprite";
}

/** Refuses frames of which one would take another's place. A list is read only once. */
export function withDistinctNames<S extends Source>(source: S): S | File[] {
  if (typeof source !== "object" || !(Symbol.iterator in source)) return source;
  const [files, names] = [[...(source as Iterable<File>)], new Set<string>()];
  for (const name of files.map(nameOf)) {
    if (names.has(name)) throw new RangeError(`two files are called ${name}; rename one`);
    names.add(name);
  }
  return files;
}
