// The files that `spritescope serve` may offer. What is not listed here is never sent.

import { openAsBlob, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { fileKind, mayBeUsed } from "#wasm";
import { UsageError } from "../command";
import { systemReason } from "../disk";
import { Search } from "../search";
import { complain } from "../terminal";

/** One version of a file. */
export interface Offered {
  size: number;
  /** It changes whenever the content may have. */
  version: string;
  /** It supplies images to sprites, and is not listed itself. */
  asset: boolean;
  read(): Promise<Uint8Array>;
}

export interface Scan {
  /** By the path that the page shows. */
  files: Map<string, Offered>;
  /** The folders in which a change could alter the next scan. */
  folders: Set<string>;
}

export class Mod {
  readonly #given: string;
  /** Where the given path really is. */
  readonly #real: string;
  readonly #assets: string[];
  readonly #told = new Set<string>();

  constructor(path: string, assets: string[]) {
    this.#given = path;
    try {
      this.#real = realpathSync(path);
    } catch (error) {
      throw new Error(`${path}: ${systemReason(error)}`, { cause: error });
    }
    this.#assets = assets.map((folder) => {
      if (statOf(folder)?.isDirectory()) return realpathSync(folder);
      throw new UsageError(`--assets needs a folder, and "${folder}" is not one`);
    });
  }

  /** What is on disk now. It throws if the given path is a zip that cannot be read. */
  async scan(): Promise<Scan> {
    const scan: Scan = { files: new Map(), folders: new Set() };
    const stats = statOf(this.#real);
    const name = basename(resolve(this.#given)) || "files";
    if (stats?.isDirectory()) this.#addFolder(scan, this.#real, name, false);
    else scan.folders.add(dirname(this.#real));
    if (stats?.isFile()) {
      await (fileKind(name) === "zip" ? this.#addZip(scan, name, stats) : this.#addSprite(scan));
    }
    for (const [index, folder] of this.#assets.entries()) {
      this.#addFolder(scan, folder, `--assets ${index + 1}/${basename(folder)}`, true);
    }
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
          if (mayBeUsed(entry.name)) offer(scan, name, path, asset);
        } else if (fileKind(entry.name) !== "clutter" && !above.includes(path)) {
          // Links are followed one deep, as a few that cross could otherwise name millions of paths.
          if (!isLink) visit(path, name, above);
          else if (above.length === 1) visit(path, name, [...above, path]);
        }
      }
    };
    visit(root, rootName, [root]);
  }

  async #addZip(scan: Scan, name: string, stats: Stats): Promise<void> {
    const { unzip } = await import("../../www/core/zip");
    for await (const [path, file] of unzip(await openAsBlob(this.#real), name)) {
      if (!mayBeUsed(path) || fileKind(path) === "clutter") continue;
      const read = async () => new Uint8Array(await (await file.blob()).arrayBuffer());
      scan.files.set(path, { size: file.size, version: versionOf(stats), asset: false, read });
    }
  }

  /** Offers one sprite, and the files that it uses in its folder or below. */
  async #addSprite(scan: Scan): Promise<void> {
    const root = dirname(this.#real);
    const search = await Search.of([this.#real]);
    offer(scan, basename(this.#real), this.#real, false);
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
        offer(scan, relative(root, path).replaceAll(sep, "/"), real, false);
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

function offer(scan: Scan, name: string, real: string, asset: boolean): void {
  const stats = statOf(real);
  if (!stats?.isFile()) return;
  const read = async () => {
    // It may have been swapped for a link since the scan.
    if (realOf(real) !== real) throw new Error("the file has moved");
    return readFile(real);
  };
  scan.files.set(name, { size: stats.size, version: versionOf(stats), asset, read });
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
