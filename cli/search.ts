// Finds the sprites in the files, folders and zips that a command was given.

import { type Extent, fileKind, type Options, type SpriteHandle } from "#wasm";
import { reasonOf } from "../www/core/errors";
import { Project } from "../www/core/project";
import { GivenStore } from "../www/core/store";
import { UsageError } from "./command";
import { DiskStore } from "./disk";
import { complain } from "./terminal";

/** A file that may hold a sprite. */
interface Candidate {
  project: Project;
  path: string;
  /** It was named outright, so it is reported even if it is no sprite. */
  named: boolean;
}

export class Search {
  /** How many of the given paths could not be read. */
  failures = 0;
  readonly disk = new DiskStore();
  readonly candidates: Candidate[] = [];
  readonly #project = new Project(this.disk);
  readonly #assets: string[] = [];
  readonly #seen = new Set<string>();

  /** `assets` are folders that supply images without being searched. */
  static async of(paths: string[], assets: string[] = []): Promise<Search> {
    if (paths.length === 0) throw new UsageError("a file, folder or zip is needed");
    const search = new Search();
    for (const folder of assets) search.#addAssets(folder);
    for (const path of paths) await search.#add(path).catch((error) => search.#fail(path, error));
    for (const path of search.#assets) search.#project.files.addAsset(path);
    return search;
  }

  /** Each sprite in turn. It is freed when the next is asked for. */
  async *sprites(extent: Extent, options: Options = {}): AsyncGenerator<SpriteHandle> {
    for (const { project, path, named } of this.candidates) {
      const sprite = await project.open(path, extent, options);
      try {
        if (named || sprite.isListed()) yield sprite;
      } finally {
        sprite.free();
        // Forgets the text, so that memory does not grow with the folder.
        if (fileKind(path) === "definition") project.files.add(path);
      }
    }
  }

  #addAssets(given: string): void {
    const folder = this.disk.name(given);
    if (!this.disk.stat(folder)?.isDirectory()) {
      throw new UsageError(`--assets needs a folder, and "${given}" is not one`);
    }
    for (const path of this.disk.walk(folder, (error) => this.#fail(given, error))) {
      this.#assets.push(path);
    }
  }

  async #add(given: string): Promise<void> {
    const path = this.disk.name(given);
    const stats = this.disk.stat(path);
    if (!stats) throw new Error("there is no such file or folder");
    if (stats.isDirectory()) {
      for (const file of this.disk.walk(path, (error) => this.#fail(given, error))) {
        if (fileKind(file) === "definition") this.#consider(this.#project, file, false);
      }
    } else if (!stats.isFile()) {
      throw new Error("it is not a file or a folder");
    } else if (fileKind(path) === "zip") {
      await this.#addZip(path);
    } else {
      this.#project.files.add(path);
      this.#consider(this.#project, path, true);
    }
  }

  async #addZip(path: string): Promise<void> {
    const { unzip } = await import("../www/core/zip");
    const store = new GivenStore();
    const zip = await this.disk.find(path);
    if (!zip) return;
    for await (const [name, file] of unzip(await zip.blob(), path)) store.put(name, file);
    const project = new Project(store);
    for (const inner of store.paths().sort()) {
      project.files.add(inner);
      if (fileKind(inner) === "definition") this.#consider(project, inner, false);
    }
    for (const asset of this.#assets) {
      const file = await this.disk.find(asset);
      const stored = file && store.put(asset, file);
      if (stored) project.files.addAsset(stored);
    }
  }

  #consider(project: Project, path: string, named: boolean): void {
    if (!this.#seen.has(path)) this.candidates.push({ project, path, named });
    this.#seen.add(path);
  }

  #fail(path: string, error: unknown): void {
    this.failures += 1;
    complain(`${path}: ${reasonOf(error)}`);
  }
}
