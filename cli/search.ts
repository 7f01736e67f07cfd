// Finds the sprites in the files, folders and zips that a command was given.

import { realpathSync } from "node:fs";
import { posix } from "node:path";
import {
  byteLimits,
  Catalogue,
  type Extent,
  fileKind,
  type Options,
  type SpriteHandle,
} from "#wasm";
import { Project } from "../www/core/project";
import { GivenStore } from "../www/core/store";
import { FACINGS, UsageError } from "./command";
import { child, DiskStore, isWithin, systemReason } from "./disk";
import { complain, progress } from "./terminal";

/** The disk, or one zip. */
interface Source {
  project: Project;
  catalogue: Catalogue;
}

/** A file that may hold a sprite. */
export interface Candidate extends Source {
  path: string;
  /** It was named outright, so it is reported even if it is no sprite. */
  named: boolean;
}

/** How much of a sprite to read. `whole` measures the images of every facing. */
type Depth = Extent | "whole";

/** Enough of a file that is too large to read to tell whether it is a sprite. */
const START_BYTES = 1 << 16;

/** The folders above a file have no bearing, so a search may start inside `node_modules`. */
const kindOf = (path: string) => fileKind(posix.basename(path));

export class Search {
  /** How many paths could not be read or written. */
  failures = 0;
  readonly disk = new DiskStore();
  readonly candidates: Candidate[] = [];
  readonly #project = new Project(this.disk);
  readonly #onDisk = { project: this.#project, catalogue: new Catalogue(this.#project.files) };
  readonly #definitionBytes = byteLimits().definition;
  readonly #assets: string[] = [];
  readonly #assetFolders: string[] = [];
  readonly #given: string[] = [];
  readonly #zips: string[] = [];
  readonly #seen = new Map<string, Candidate>();

  /** `assets` are folders that supply images without being searched. */
  static async of(paths: string[], assets: string[] = []): Promise<Search> {
    if (paths.length === 0) throw new UsageError("a file, folder or zip is needed");
    if (paths.includes("")) throw new UsageError("a path is empty");
    const search = new Search();
    for (const folder of assets) search.#addAssets(folder);
    for (const path of paths) await search.#add(path).catch((error) => search.fail(path, error));
    for (const path of search.#assets) search.#project.files.addAsset(path);
    return search;
  }

  /** Each sprite in turn. It is freed when the next is asked for. */
  async *sprites(depth: Depth, options: Options = {}): AsyncGenerator<SpriteHandle> {
    for (const [index, candidate] of this.candidates.entries()) {
      progress(`Reading ${index + 1} of ${this.candidates.length}: ${candidate.path}`);
      const sprite = await this.read(candidate, depth, options);
      try {
        if (sprite) yield sprite;
      } finally {
        sprite?.free();
        this.forget(candidate);
      }
    }
  }

  /** A candidate's sprite, unless it is some other kind of file. The caller frees it. */
  async read(candidate: Candidate, depth: Depth, options: Options) {
    const { project, catalogue, path, named } = candidate;
    if (!named && (await this.#isHugeAndForeign(candidate))) return undefined;
    let sprite = await project.open(path, depth === "whole" ? { of: "outline" } : depth, options);
    for (const facing of depth === "whole" ? FACINGS : []) {
      const extent = { of: "everything", facing: Number(facing) } as const;
      if (sprite.needs(extent).length === 0) continue;
      sprite.free();
      sprite = await project.open(path, extent, options);
    }
    if (catalogue.record(sprite) || named) return sprite;
    sprite.free();
    return undefined;
  }

  /** Lets go of a candidate's texts, so that memory does not grow with the folder. */
  forget({ catalogue, path }: Candidate): void {
    catalogue.release(path);
  }

  /** Whether a file really lies in the given paths, wherever links lead, and is no asset. */
  mayChange(path: string): boolean {
    const real = (it: string) => this.disk.name(realpathSync(this.disk.real(it)));
    // The innermost folder decides, since the game's files may be kept inside a mod or around it.
    const depth = (folders: string[]) => {
      const around = folders.map(real).filter((folder) => isWithin(real(path), folder));
      return Math.max(0, ...around.map((folder) => folder.length));
    };
    return depth(this.#given) > 0 && depth(this.#given) >= depth(this.#assetFolders);
  }

  isZipped(path: string): boolean {
    return this.#zips.some((zip) => isWithin(path, zip));
  }

  fail(subject: string, error: unknown): void {
    this.failures += 1;
    complain(`${subject}: ${systemReason(error)}`);
  }

  /** Whether a file is past the size limit, and does not start as a sprite does. */
  async #isHugeAndForeign({ project, path }: Candidate): Promise<boolean> {
    const file = await project.store.find(path).catch(() => undefined);
    // A zip's entry would have to be unpacked whole.
    if (!file || file.size <= this.#definitionBytes || this.isZipped(path)) return false;
    const start = new Uint8Array(await (await file.blob()).slice(0, START_BYTES).arrayBuffer());
    project.setText(path, start);
    const sprite = project.files.read(path, {});
    const isListed = sprite.isListed();
    sprite.free();
    project.files.add(path);
    return !isListed;
  }

  #addAssets(given: string): void {
    const folder = this.disk.name(given);
    if (!this.disk.stat(folder)?.isDirectory()) {
      throw new UsageError(`--assets needs a folder, and "${given}" is not one`);
    }
    this.#assetFolders.push(folder);
    for (const path of this.#walk(folder)) this.#assets.push(path);
  }

  *#walk(folder: string): Generator<string> {
    let count = 0;
    for (const path of this.disk.walk(folder, (error, inner) => this.fail(inner, error))) {
      progress(`Found ${++count} files`);
      yield path;
    }
  }

  async #add(given: string): Promise<void> {
    const path = this.disk.name(given);
    const stats = this.disk.stat(path);
    if (!stats) return this.#addMatches(path);
    this.#given.push(path);
    if (stats.isDirectory()) {
      this.#addRoot(this.#onDisk, path, [...this.#walk(path)]);
    } else if (!stats.isFile()) {
      throw new Error("it is not a file or a folder");
    } else if (kindOf(path) === "zip") {
      await this.#addZip(path);
    } else {
      this.#project.files.add(path);
      this.#consider(this.#onDisk, path, true);
    }
  }

  /** Expands `*` in a path's last part, which the shells of Windows leave to the program. */
  async #addMatches(pattern: string): Promise<void> {
    const folder = pattern.includes("/") ? posix.dirname(pattern) : "";
    const { files, folders } = await this.disk.list(folder);
    const parts = posix.basename(pattern).toLowerCase().split("*");
    const names = parts.length > 1 ? [...files, ...folders] : [];
    const matches = names.filter((name) => isSpelt(name.toLowerCase(), parts));
    if (matches.length === 0) throw new Error("there is no such file or folder");
    for (const name of matches) await this.#add(this.disk.real(child(folder, name)));
  }

  async #addZip(path: string): Promise<void> {
    const { unzip } = await import("../www/core/zip");
    const store = new GivenStore();
    const zip = await this.disk.find(path);
    if (!zip) return;
    for await (const [name, file] of unzip(await zip.blob(), path)) store.put(name, file);
    this.#zips.push(path);
    const project = new Project(store);
    this.#addRoot({ project, catalogue: new Catalogue(project.files) }, path, store.paths().sort());
    for (const asset of this.#assets) {
      const file = await this.disk.find(asset);
      const stored = file && store.put(asset, file);
      if (stored) project.files.addAsset(stored);
    }
  }

  #addRoot(source: Source, root: string, paths: string[]): void {
    source.project.files.putRoot(root, paths, false, []);
    for (const path of source.catalogue.candidates(paths)) this.#consider(source, path, false);
  }

  #consider(source: Source, path: string, named: boolean): void {
    const earlier = this.#seen.get(path);
    if (earlier) {
      earlier.named ||= named;
      return;
    }
    const candidate = { ...source, path, named };
    this.candidates.push(candidate);
    this.#seen.set(path, candidate);
  }
}

/** Whether a name is `parts` in order, with anything between them. */
function isSpelt(name: string, [first = "", ...parts]: string[]): boolean {
  const last = parts.pop() ?? "";
  let at = name.startsWith(first) ? first.length : Infinity;
  for (const part of parts)
    at = name.includes(part, at) ? name.indexOf(part, at) + part.length : Infinity;
  return at <= name.length - last.length && name.endsWith(last);
}
