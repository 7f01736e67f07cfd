// Where a project's files come from.

import { type Access, fileKind, resolvePath } from "#wasm";
import type { SpriteError } from "./errors";
import { fileName } from "./paths";

/** A file whose content is read only when asked for. */
export interface StoredFile {
  /** Its length in bytes, or 0 if that is not known beforehand. */
  readonly size: number;
  /** Its content. A file that is costly to read may stop after `enough` bytes. */
  blob(enough?: number): Promise<Blob>;
}

/** A file and its path. */
export type Named = readonly [path: string, file: StoredFile];

export interface Store {
  readonly access: Access;
  /** The file at a path, or undefined if there is none. */
  find(path: string): Promise<StoredFile | undefined>;
  /** Names a file's content. It changes when the file does. */
  key(path: string): string;
  /** The names in a folder. Only a store with `disk` access is asked. */
  list?(folder: string): Promise<{ files: string[]; folders: string[] }>;
  /** Every path, where the store knows them all. */
  paths?(): string[];
  /** Why files were not found, where the store knows. */
  readonly faults?: ReadonlyMap<string, SpriteError>;
}

export function fromBlob(blob: Blob): StoredFile {
  // Chromium asks the disk for a picked file's size, which for thousands takes seconds.
  return { size: 0, blob: () => Promise.resolve(blob) };
}

/** A file name that is tidy already, and no clutter. */
const PLAIN_NAME = /^[a-z\d][\w -]*\.\w+$/i;

let serial = 0;
/** The last folder that was tidied, and its tidy form with the slash. Clutter has none. */
let last: [folder: string, tidy: string | undefined] = ["", ""];

/** Nothing for clutter. */
function tidied(name: string): string | undefined {
  // macOS spells accents in file names differently from how editors type them.
  const path = resolvePath(name.startsWith("/") ? "/" : "", name.normalize());
  return fileKind(path) === "clutter" ? undefined : path;
}

/** The same, but it asks the core once for a folder of plain names, which may hold thousands. */
function tidiedInTurn(name: string): string | undefined {
  const own = fileName(name);
  if (!PLAIN_NAME.test(own)) return tidied(name);
  const folder = name.slice(0, -own.length);
  if (folder !== last[0]) last = [folder, tidied(name)?.slice(0, -own.length)];
  return last[1] === folder ? name : last[1]?.concat(own);
}

/** Files that were handed over all at once, as in a drop or a zip. */
export class GivenStore implements Store {
  readonly access = "given";
  readonly #files = new Map<string, { file: StoredFile; key: string }>();
  readonly #origin: string | undefined;

  /** Stores of one `origin` hold the same, unchanging files, and so share decoded images. */
  constructor(origin?: string) {
    this.#origin = origin;
  }

  /** Adds or replaces a file, and gives its tidied path. Clutter is left out. */
  put(name: string, file: StoredFile): string | undefined {
    const path = tidiedInTurn(name);
    if (path === undefined) return undefined;
    const key = this.#origin ? `${this.#origin}#${path}` : `given:${serial++}`;
    this.#files.set(path, { file, key });
    return path;
  }

  delete(path: string): void {
    this.#files.delete(path);
  }

  paths(): string[] {
    return [...this.#files.keys()];
  }

  find(path: string): Promise<StoredFile | undefined> {
    return Promise.resolve(this.#files.get(path)?.file);
  }

  key(path: string): string {
    return this.#files.get(path)?.key ?? "";
  }
}
