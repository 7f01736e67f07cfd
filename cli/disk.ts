// Files on disk, under the paths that the core uses.

import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { resolve, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { fileKind, resolvePath } from "#wasm";
import { reasonOf } from "../www/core/errors";
import type { Store, StoredFile } from "../www/core/store";
import { openBlob } from "./blob";

const IS_WINDOWS = sep === "\\";

export class DiskStore implements Store {
  readonly access = "disk";
  /** The spelling on disk of each path whose accents had to be composed. */
  readonly #spellings = new Map<string, string>();

  /** The core's form of a path that the user gave. */
  name(given: string): string {
    // `D:` and `D:art` start from that drive's current folder, where `D:\` is its root.
    const isOnDrive = IS_WINDOWS && /^[a-z]:(?![/\\])/i.test(given);
    const slashed = (isOnDrive ? resolve(given) : given).split(sep).join("/");
    const [, root = "", rest = ""] = /^(\/*)(.*)$/s.exec(slashed) ?? [];
    const real = resolvePath(root && "/", rest);
    const path = real.normalize();
    // A Windows network path starts with two slashes, which the core's form does not keep.
    const share = IS_WINDOWS && root.length > 1 ? "/" : "";
    if (path !== share + real) this.#spellings.set(path, share + real);
    return path;
  }

  /** The path to give to the system. */
  real(path: string): string {
    const spelling = this.#spelling(path);
    return IS_WINDOWS && /^[a-z]:$/i.test(spelling) ? `${spelling}/` : spelling;
  }

  #spelling(path: string): string {
    const cut = path.lastIndexOf("/");
    const joined = () => (cut > 0 ? this.#spelling(path.slice(0, cut)) + path.slice(cut) : path);
    return this.#spellings.get(path) ?? (joined() || ".");
  }

  stat(path: string): Stats | undefined {
    try {
      return statSync(this.real(path));
    } catch (error) {
      const absent = ["ENOENT", "ENOTDIR", "ELOOP", "ENAMETOOLONG", "ERR_INVALID_ARG_VALUE"];
      if (absent.includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
      throw error;
    }
  }

  // eslint-disable-next-line @typescript-eslint/require-await -- a throw must become a rejection
  async find(path: string): Promise<StoredFile | undefined> {
    const stats = this.stat(path);
    if (!stats?.isFile()) return undefined;
    return { size: stats.size, blob: () => openBlob(this.real(path), stats.size) };
  }

  key(path: string): string {
    return path;
  }

  list(folder: string): Promise<{ files: string[]; folders: string[] }> {
    try {
      return Promise.resolve(this.#list(folder));
    } catch {
      return Promise.resolve({ files: [], folders: [] });
    }
  }

  /** Every file below a folder, in order. Links are followed, each folder once. */
  *walk(
    folder: string,
    onError: (error: unknown, folder: string) => void,
    seen = new Set<string>(),
  ): Generator<string> {
    try {
      const real = realpathSync(this.real(folder));
      if (seen.has(real)) return;
      seen.add(real);
      const { files, folders } = this.#list(folder);
      const wanted = (name: string) => fileKind(name) !== "clutter";
      yield* files.filter(wanted).map((name) => child(folder, name));
      for (const name of folders.filter(wanted))
        yield* this.walk(child(folder, name), onError, seen);
    } catch (error) {
      onError(error, folder || ".");
    }
  }

  #list(folder: string): { files: string[]; folders: string[] } {
    const files: string[] = [];
    const folders: string[] = [];
    const real = this.real(folder);
    for (const entry of readdirSync(real, { withFileTypes: true })) {
      const name = entry.name.normalize();
      const path = child(folder, name);
      if (name !== entry.name) this.#spellings.set(path, child(real, entry.name));
      const kind = entry.isSymbolicLink() ? this.stat(path) : entry;
      if (kind?.isDirectory()) folders.push(name);
      else if (kind?.isFile()) files.push(name);
    }
    return { files: files.sort(), folders: folders.sort() };
  }
}

/** Whether a path of the core's form is `folder` or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  if (folder === "") return !/^(\/|\.\.(\/|$)|[a-z]:\/)/i.test(path);
  const rest = path.startsWith(child(folder, ""))
    ? path.slice(child(folder, "").length)
    : undefined;
  return path === folder || (rest !== undefined && !rest.startsWith("../"));
}

/** Why the system refused, without its code, call and path. */
export function systemReason(error: unknown): string {
  const { errno } = error as NodeJS.ErrnoException;
  return (errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]) ?? reasonOf(error);
}

export function child(folder: string, name: string): string {
  return folder === "" || folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}
