// What is known of the files in and around the folder that a command writes to.

import * as fs from "node:fs";
import { join, resolve } from "node:path";
import { fileKind, isSigned, type SpriteHandle } from "#wasm";
import { Search } from "../search";

const SIGNATURE_BYTES = 64;

interface Neighbour {
  path: string;
  /** The real paths of all the files that it uses, its own included. */
  uses: Set<string>;
}

/** The sprites in a folder and in the one above it. They are read when first asked about. */
export class Neighbours {
  readonly #folder: string;
  #sprites: Promise<Map<string, Neighbour>> | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** A sprite that uses an image, other than through the definition whose real path is `except`. */
  async userOf(image: string, except = ""): Promise<string | undefined> {
    const real = realPath(image);
    if (fileKind(real) === "definition") return undefined;
    const sprites = [...(await this.#all()).values()];
    return sprites.find(({ uses }) => uses.has(real) && !uses.has(except))?.path;
  }

  /** The real paths of the images that the definition at `path` uses. */
  async imagesOf(path: string): Promise<string[]> {
    const uses = (await this.#all()).get(realPath(path))?.uses ?? [];
    return [...uses].filter((used) => fileKind(used) !== "definition" && fs.existsSync(used));
  }

  #all(): Promise<Map<string, Neighbour>> {
    return (this.#sprites ??= this.#read());
  }

  async #read(): Promise<Map<string, Neighbour>> {
    const sprites = new Map<string, Neighbour>();
    const paths = [this.#folder, join(this.#folder, "..")]
      .flatMap((folder) => namesIn(folder).map((name) => [name, join(folder, name)] as const))
      .filter(([name, path]) => fileKind(name) === "definition" && statOf(path)?.isFile())
      .map(([, path]) => path);
    if (paths.length === 0) return sprites;
    const search = await Search.of(paths);
    for (const candidate of search.candidates) {
      const sprite = await search.read({ ...candidate, named: false }, { of: "outline" }, {});
      const path = search.disk.real(candidate.path);
      if (sprite) sprites.set(realPath(path), { path, uses: new Set(filesOf(sprite, search)) });
      sprite?.free();
      search.forget(candidate);
    }
    return sprites;
  }
}

/** The real paths of the files that a sprite uses. */
export function filesOf(sprite: SpriteHandle, search: Search): string[] {
  return sprite.paths().map((path) => realPath(search.disk.real(path)));
}

/** Whether a file is an image just as Spritescope wrote it. */
export function isOwnImage(path: string): boolean {
  const size = statOf(path)?.size ?? 0;
  if (size === 0) return false;
  const end = new Uint8Array(Math.min(size, SIGNATURE_BYTES));
  const file = attempt(() => fs.openSync(path, "r"));
  if (file === undefined) return false;
  attempt(() => fs.readSync(file, end, { position: size - end.length }));
  fs.closeSync(file);
  return isSigned(end);
}

/** Where a path leads through any links, in the letter case that it has on disk. */
export function realPath(path: string): string {
  return attempt(() => fs.realpathSync.native(path)) ?? resolve(path);
}

// What cannot be reached is reported when it is written to.
export const statOf = (path: string) => attempt(() => fs.statSync(path));
export const namesIn = (folder: string) => attempt(() => fs.readdirSync(folder)) ?? [];

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
