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
import { openWhole } from "../www/core/check";
import { Project } from "../www/core/project";
import { GivenStore } from "../www/core/store";
import { UsageError } from "./command";
import { child, DiskStore, isWithin, systemReason } from "./disk";
import * as terminal from "./terminal";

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

const SETTINGS = "spritescope.json";
const FOREIGN_IMAGE = /\.(tga|tiff?|exr|dds|avif|heic|jxl)$/i;
const OTHER_ARCHIVE = /\.(rar|7z|tar|gz|tgz)$/i;

interface SearchOptions {
  /** Also finds a mod's weeks, charts, levels and scripts, and follows the names in them. */
  followsReferences?: boolean;
  /** Takes no folders of the game's files from a `spritescope.json`. */
  ignoresSettings?: boolean;
  /** Hears of progress and failures. The default is the terminal. */
  listener?: Pick<typeof terminal, "complain" | "progress">;
}

/** The folders above a file have no bearing, so a search may start inside `node_modules`. */
const kindOf = (path: string) => fileKind(posix.basename(path));

export class Search {
  /** How many paths could not be read or written. */
  failures = 0;
  readonly disk = new DiskStore();
  readonly candidates: Candidate[] = [];
  /** The images in the folders and zips. */
  readonly images: Candidate[] = [];
  /** Those of a kind that cannot be read. */
  readonly foreignImages: string[] = [];
  readonly #project = new Project(this.disk);
  readonly #onDisk = { project: this.#project, catalogue: new Catalogue(this.#project.files) };
  /** The disk, then each zip. */
  readonly sources: Source[] = [this.#onDisk];
  readonly #options: SearchOptions;
  readonly #listener;
  /** The first archive in a folder that was given. None is opened unasked. */
  #archive: string | undefined;
  readonly #definitionBytes = byteLimits().definition;
  readonly #assets: string[] = [];
  readonly #assetFolders: string[] = [];
  readonly #given: string[] = [];
  /** Whether files may be changed in each of those, by its real path. */
  #changeable: Map<string, boolean> | undefined;
  /** The real folders that `isGiven` allows. */
  #shareable: string[] | undefined;
  readonly #zips: [path: string, project: Project<GivenStore>][] = [];
  readonly #seen = new Map<string, Candidate>();

  private constructor(options: SearchOptions) {
    this.#options = options;
    this.#listener = options.listener ?? terminal;
    if (options.followsReferences) this.#project.files.followReferences();
  }

  /** `assets` are folders that supply the game's own files without being searched. */
  static async of(paths: string[], assets: string[] = [], options: SearchOptions = {}) {
    if (paths.length === 0) throw new UsageError("a file, folder or zip is needed");
    if (paths.includes("")) throw new UsageError("a path is empty");
    const search = new Search(options);
    for (const folder of assets) search.#addAssets(folder);
    for (const path of paths) await search.#add(path).catch((error) => search.fail(path, error));
    if (!options.ignoresSettings) await search.#obeySettings();
    await search.#supplyAssets();
    return search;
  }

  /** Each sprite in turn. It is freed when the next is asked for. */
  async *sprites(depth: Depth, options: Options = {}): AsyncGenerator<SpriteHandle> {
    for (const [index, candidate] of this.candidates.entries()) {
      this.#listener.progress(
        `Reading ${index + 1} of ${this.candidates.length}: ${candidate.path}`,
      );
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
    const sprite = await (depth === "whole"
      ? openWhole(project, path, options)
      : project.open(path, depth, options));
    const isChecked = this.#options.followsReferences && sprite.isDocument();
    // Among a folder's sprites, a stage is only checked.
    const isListed = catalogue.record(sprite) && !sprite.isStage();
    if (isListed || named || isChecked) return sprite;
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
    this.#changeable ??= new Map([
      ...this.#assetFolders.map((it) => [real(it), false] as const),
      ...this.#given.map((it) => [real(it), true] as const),
    ]);
    // The innermost folder decides, since the game's files may be kept inside a mod or around it.
    for (let place = real(path); ; place = posix.dirname(place)) {
      const answer = this.#changeable.get(place);
      if (answer !== undefined || place === posix.dirname(place)) return answer ?? false;
    }
  }

  /** Whether a file really lies in the given paths or the assets, wherever links lead. */
  isGiven(path: string): boolean {
    const real = (it: string) => this.disk.name(realpathSync(this.disk.real(it)));
    // A character or a stage is a part of the mod around it, and a sprite of its folder.
    const around = (it: string) =>
      (this.disk.stat(it)?.isFile() ? posix.dirname(real(it)) : real(it)).replace(
        /(\/data)?\/(characters|stages)$/i,
        "",
      );
    this.#shareable ??= [...this.#assetFolders.map(real), ...this.#given.map(around)];
    if (this.isZipped(path) || !this.disk.stat(path)) return true;
    return this.#shareable.some((folder) => isWithin(real(path), folder));
  }

  isZipped(path: string): boolean {
    return this.#zips.some(([zip]) => isWithin(path, zip));
  }

  /** What to say when no sprite was found. */
  whyEmpty(): string {
    const archive = this.#archive;
    if (archive === undefined) return "no sprites were found";
    return kindOf(archive) === "zip"
      ? `no sprites were found; to look inside ${archive}, give its own path`
      : `no sprites were found; unpack ${archive} first, as only zips can be read`;
  }

  fail(subject: string, error: unknown): void {
    this.failures += 1;
    this.#listener.complain(`${subject}: ${systemReason(error)}`);
  }

  /** Whether a file is past the size limit, and does not start as a sprite does. */
  async #isHugeAndForeign(candidate: Candidate): Promise<boolean> {
    const { project, path } = candidate;
    const file = await project.store.find(path).catch(() => undefined);
    // A zip's entry would have to be unpacked whole.
    if (!file || file.size <= this.#definitionBytes || this.isZipped(path)) return false;
    const start = new Uint8Array(await (await file.blob()).slice(0, START_BYTES).arrayBuffer());
    project.setText(path, start);
    const sprite = project.files.read(path, {});
    // A chart is told by its place, which the host may have yet to list.
    const listings = sprite.needs({ of: "outline" }).filter(({ kind }) => kind === "listing");
    const isListed = sprite.isListed() || sprite.isDocument();
    sprite.free();
    project.files.add(path);
    if (isListed || listings.length === 0) return !isListed;
    await project.supply(listings);
    return this.#isHugeAndForeign(candidate);
  }

  /** Reads each `spritescope.json` in the given paths, or else the nearest one above them. */
  async #obeySettings(): Promise<void> {
    const isSettings = ({ path }: Candidate) => posix.basename(path) === SETTINGS;
    const found = this.candidates.filter((it) => isSettings(it) && !this.isZipped(it.path));
    const paths = new Set(found.map(({ path }) => path));
    for (const given of this.#given.filter((it) => !paths.has(child(it, SETTINGS)))) {
      const above = foldersAbove(given).map((folder) => child(folder, SETTINGS));
      const path = above.find((it) => this.disk.stat(it)?.isFile());
      if (path === undefined || paths.has(path)) continue;
      paths.add(path);
      this.#project.files.add(path);
      if (this.#options.followsReferences) this.#consider(this.#onDisk, path, false);
    }
    for (const path of paths) {
      const settings = await this.#project.open(path, { of: "outline" });
      const folders = settings.assetFolders().filter((it) => !this.#assetFolders.includes(it));
      settings.free();
      // A check reports a folder that is not there, at its line.
      for (const folder of folders.filter((it) => this.disk.stat(it)?.isDirectory())) {
        this.#addAssets(this.disk.real(folder));
      }
    }
    // What they leave out must be known before anything is fixed.
    this.candidates.sort((a, b) => Number(isSettings(b)) - Number(isSettings(a)));
  }

  async #supplyAssets(): Promise<void> {
    for (const asset of this.#assets) {
      this.#project.files.addAsset(asset);
      for (const [, { store, files }] of this.#zips) {
        const file = await this.disk.find(asset);
        const stored = file && store.put(asset, file);
        if (stored) files.addAsset(stored);
      }
    }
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
      this.#listener.progress(`Found ${++count} files`);
      yield path;
    }
  }

  async #add(given: string): Promise<void> {
    const path = this.disk.name(given);
    const stats = this.disk.stat(path);
    if (!stats) return this.#addMatches(path);
    this.#given.push(path);
    if (stats.isDirectory()) {
      const paths = [...this.#walk(path)];
      this.#archive ??= paths.find((it) => kindOf(it) === "zip" || OTHER_ARCHIVE.test(it));
      this.#addRoot(this.#onDisk, path, paths);
    } else if (!stats.isFile()) {
      throw new Error("it is not a file or a folder");
    } else if (kindOf(path) === "zip") {
      await this.#addZip(path);
    } else if (OTHER_ARCHIVE.test(path)) {
      throw new Error("only zips can be read, so unpack it first and give the folder");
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
    const project = new Project(store);
    if (this.#options.followsReferences) project.files.followReferences();
    const source = { project, catalogue: new Catalogue(project.files) };
    this.#zips.push([path, project]);
    this.sources.push(source);
    this.#addRoot(source, path, store.paths().sort());
  }

  #addRoot(source: Source, root: string, paths: string[]): void {
    source.project.files.putRoot(root, paths, false, []);
    for (const path of source.catalogue.candidates(paths)) this.#consider(source, path, false);
    for (const path of paths) {
      if (kindOf(path) === "image") this.images.push({ ...source, path, named: false });
      else if (FOREIGN_IMAGE.test(path)) this.foreignImages.push(path);
    }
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

/** The folders that a path names on the way to it, the nearest first, down to where it starts. */
function foldersAbove(path: string): string[] {
  if (["", ".."].includes(posix.basename(path))) return [];
  const folder = path.includes("/") ? posix.dirname(path) : "";
  return folder === "." ? [] : [folder, ...foldersAbove(folder)];
}

/** Whether a name is `parts` in order, with anything between them. */
function isSpelt(name: string, [first = "", ...parts]: string[]): boolean {
  const last = parts.pop() ?? "";
  let at = name.startsWith(first) ? first.length : Infinity;
  for (const part of parts)
    at = name.includes(part, at) ? name.indexOf(part, at) + part.length : Infinity;
  return at <= name.length - last.length && name.endsWith(last);
}
