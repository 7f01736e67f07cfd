// The files that `spritescope serve` may offer. What is not listed here is never sent.

import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, relative, resolve, sep } from "node:path";
import { fileKind, mayBeUsed } from "#wasm";
import type { StoredFile } from "../../www/core/store";
import { openBlob } from "../blob";
import { UsageError } from "../command";
import { systemReason } from "../disk";
import { Search } from "../search";
import { complain } from "../terminal";
import { holdsImage, Selection } from "./selection";

/** One version of a file. */
export interface Offered extends StoredFile {
  /** Where it is on disk. */
  real: string;
  /** It changes whenever the content may have. */
  version: string;
  /** It supplies images to sprites, and is not listed itself. */
  asset: boolean;
  /** It is a link to a hidden file, or to one of another kind than its name says. */
  isDisguised?: boolean;
  isZipped?: boolean;
}

export interface Scan {
  /** By the path that the page shows. */
  files: Map<string, Offered>;
  /** The folders in which a change could alter the next scan. */
  folders: Set<string>;
}

export class Mod {
  /** What the page calls the given path. */
  readonly #name: string;
  /** Where the given path really is. */
  readonly #real: string;
  readonly #assets: string[];
  readonly #told = new Set<string>();
  readonly #selections: { own: Selection; assets: Selection };
  /** The files in one version of the given zip. */
  #zip: { version: string; files: Map<string, Offered> } | undefined;

  constructor(path: string, assets: string[]) {
    this.#name = basename(resolve(path)) || "files";
    try {
      this.#real = realpathSync(path);
    } catch (error) {
      throw new Error(`${path}: ${systemReason(error)}`, { cause: error });
    }
    this.#assets = assets.map((folder) => {
      if (statOf(folder)?.isDirectory()) return realpathSync(folder);
      throw new UsageError(`--assets needs a folder, and "${folder}" is not one`);
    });
    this.#selections = {
      own: new Selection([this.#name]),
      assets: new Selection(this.#assets.map(assetName)),
    };
  }

  /** What is on disk now. It throws if the given path is a zip that cannot be read. */
  async scan(): Promise<Scan> {
    const scan: Scan = { files: new Map(), folders: new Set() };
    const stats = statOf(this.#real);
    const name = this.#name;
    if (stats?.isDirectory()) this.#addFolder(scan, this.#real, name, false);
    else scan.folders.add(dirname(this.#real));
    if (stats?.isFile() && fileKind(name) === "zip") scan.files = await this.#unzip(name, stats);
    scan.files = await this.#selections.own.of(scan.files);
    if (stats?.isFile() && fileKind(name) !== "zip") await this.#addSprite(scan);
    const assets: Scan = { files: new Map(), folders: scan.folders };
    for (const [index, folder] of this.#assets.entries()) {
      this.#addFolder(assets, folder, assetName(folder, index), true);
    }
    for (const asset of await this.#selections.assets.of(assets.files)) scan.files.set(...asset);
    return scan;
  }

  #addFolder(scan: Scan, root: string, rootName: string, asset: boolean): void {
    const visit = (folder: string, prefix: string, above: string[]) => {
      scan.folders.add(folder);
      for (const entry of entriesOf(folder)) {
        if (entry.name.startsWith(".")) continue;
        let path: string | undefined = folder + (folder.endsWith(sep) ? "" : sep) + entry.name;
        const isLink = entry.isSymbolicLink();
        if (isLink) path = this.#inside(path, root);
        if (path === undefined) continue;
        const name = `${prefix}/${entry.name}`;
        if (!(isLink ? statOf(path) : entry)?.isDirectory()) {
          const file = mayBeUsed(entry.name) ? fileAt(path, asset) : undefined;
          if (file && (isLink || above.length > 1))
            file.isDisguised = isDisguised(name, path, root);
          if (file) scan.files.set(name, file);
        } else if (fileKind(entry.name) !== "clutter" && !above.includes(path)) {
          // Links are followed one deep, as a few that cross could otherwise name millions of paths.
          if (!isLink) visit(path, name, above);
          else if (above.length === 1) visit(path, name, [...above, path]);
        }
      }
    };
    visit(root, rootName, [root]);
  }

  async #unzip(name: string, stats: Stats): Promise<Map<string, Offered>> {
    const [real, version] = [this.#real, versionOf(stats)];
    if (this.#zip?.version === version) return this.#zip.files;
    const { unzip } = await import("../../www/core/zip");
    const files = new Map<string, Offered>();
    for await (const [path, file] of unzip(await openBlob(real, stats.size), name)) {
      if (!mayBeUsed(path) || fileKind(path) === "clutter") continue;
      files.set(path, { ...file, real, version, asset: false, isZipped: true });
    }
    this.#zip = { version, files };
    return files;
  }

  /** Offers one sprite, and the files that it uses in its folder or below. */
  async #addSprite(scan: Scan): Promise<void> {
    const root = dirname(this.#real);
    const search = await Search.of([this.#real], [], { ignoresSettings: true });
    const own = fileAt(this.#real, false);
    if (own) scan.files.set(basename(this.#real), own);
    for (const candidate of search.candidates) {
      const sprite = await search.read(candidate, { of: "outline" }, {});
      const paths = sprite?.paths() ?? [];
      sprite?.free();
      candidate.project.free();
      for (const used of paths) {
        const path = resolve(search.disk.real(used));
        const real = mayBeUsed(used) ? this.#inside(path, root) : undefined;
        if (real === undefined || !isInside(path, root)) continue;
        scan.folders.add(dirname(real));
        const [name, file] = [relative(root, path).replaceAll(sep, "/"), fileAt(real, false)];
        if (!file || (isDisguised(name, real, root) && !(await holdsImage(file)))) continue;
        scan.files.set(name, file);
      }
    }
  }

  /** Where a path really leads, unless that is nowhere or outside `root`. */
  #inside(path: string, root: string): string | undefined {
    const real = realOf(path);
    if (real === undefined || isInside(real, root)) return real;
    const message = `${dirname(real)} is outside ${root}, so nothing there is served`;
    if (!this.#told.has(message)) complain(`${message}; serve a folder that holds both`);
    this.#told.add(message);
    return undefined;
  }
}

/** What the page calls a folder of assets. */
function assetName(folder: string, index: number): string {
  return `--assets ${index + 1}/${basename(folder)}`;
}

function fileAt(real: string, asset: boolean): Offered | undefined {
  const stats = statOf(real);
  if (!stats?.isFile()) return undefined;
  const blob = async (enough?: number) => {
    // It may have been swapped for a link since the scan.
    if (realOf(real) !== real) throw new Error("the file has moved");
    return openBlob(real, stats.size, enough);
  };
  return { size: stats.size, real, version: versionOf(stats), asset, blob };
}

function isDisguised(name: string, real: string, root: string): boolean {
  const isHidden = relative(root, real)
    .split(sep)
    .some((step) => step.startsWith("."));
  return isHidden || extname(name).toLowerCase() !== extname(real).toLowerCase();
}

/** The time of change is there for programs that put the old time of modification back. */
function versionOf({ size, mtimeMs, ctimeMs, ino }: Stats): string {
  return `${size} ${mtimeMs} ${ctimeMs} ${ino}`;
}

function isInside(path: string, root: string): boolean {
  const way = relative(root, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

// Files come and go during a scan, so one that cannot be reached is simply not there.
const statOf = (path: string) => attempt(() => statSync(path));
const realOf = (path: string) => attempt(() => realpathSync(path));
const entriesOf = (path: string) => attempt(() => readdirSync(path, { withFileTypes: true })) ?? [];

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
