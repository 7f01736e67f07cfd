// Brings a gallery's folder up to date, and touches nothing that the user put there.

import { createHash } from "node:crypto";
import { readFileSync, rmdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { Transaction, WriteError } from "../atomic";
import { allowInterrupt } from "../interrupt";
import { progress } from "../terminal";
import { statOf } from "./neighbours";
import { backupName } from "./results";

/** Lists what the last run wrote: `{"version": 1, "files": {PATH: SHA-256}}`. */
const MANIFEST = ".spritescope-site.json";

const digestOf = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");

/**
 * Writes all of the files or none. One that an earlier run wrote, and that is unchanged since, is
 * replaced or removed. Any other in the way becomes NAME.bak. Gives what to say of that.
 */
export async function saveSite(folder: string, files: Map<string, () => Promise<Blob>>) {
  const [earlier, written] = [readManifest(folder), new Map<string, string>()];
  const [transaction, lines] = [new Transaction(), [] as string[]];
  try {
    for (const [index, [name, read]] of [...files].entries()) {
      progress(`Writing ${index + 1} of ${files.size} files`);
      await allowInterrupt();
      const [path, bytes] = [
        join(folder, name),
        new Uint8Array(await (await read()).arrayBuffer()),
      ];
      if (!staysInside(name)) throw new WriteError(path, "it is outside the gallery");
      const [digest, old] = [digestOf(bytes), digestAt(path)];
      // The user's own copy of a file stays theirs.
      if (digest !== old || earlier.has(name)) written.set(name, digest);
      if (digest === old) continue;
      const isForeign = statOf(path)?.isFile() && (!old || old !== earlier.get(name));
      const backup = isForeign ? backupName(path) : undefined;
      transaction.write(path, bytes, backup);
      if (backup) lines.push(`${path} was already there, and is now ${backup}`);
    }
    // Where letter case does not count, a name that changed only in that is still the same file.
    const fileOf = (name: string) => statOf(join(folder, name))?.ino;
    const current = new Map([...files.keys()].map((name) => [name.toLowerCase(), name]));
    const stale = [...earlier].filter(([name, digest]) => {
      const twin = files.has(name) ? name : current.get(name.toLowerCase());
      const isNeeded = twin !== undefined && fileOf(twin) === fileOf(name);
      return !isNeeded && digestAt(join(folder, name)) === digest;
    });
    for (const [name] of stale) transaction.remove(join(folder, name));
    const manifest = JSON.stringify({ version: 1, files: Object.fromEntries(written) }, null, 1);
    transaction.write(join(folder, MANIFEST), new TextEncoder().encode(`${manifest}\n`));
    transaction.commit();
    for (const [name] of stale) removeEmptyFolders(folder, dirname(name));
    const count = stale.length === 1 ? "1 file" : `${stale.length} files`;
    if (stale.length > 0) lines.push(`Removed ${count} that the gallery no longer needs.`);
    return lines;
  } finally {
    await transaction.close();
  }
}

function staysInside(name: string): boolean {
  return name.split(/[/\\]/).every((step) => !["", ".", ".."].includes(step));
}

function readManifest(folder: string): Map<string, unknown> {
  try {
    const { files } = JSON.parse(readFileSync(join(folder, MANIFEST), "utf8")) as { files: object };
    const isUsable = ([name, digest]: [string, unknown]) => staysInside(name) && !!digest;
    return new Map(Object.entries(files).filter(isUsable));
  } catch {
    return new Map();
  }
}

function digestAt(path: string): string | undefined {
  try {
    return statOf(path)?.isFile() ? digestOf(readFileSync(path)) : undefined;
  } catch {
    return undefined;
  }
}

function removeEmptyFolders(folder: string, inner: string): void {
  try {
    for (let at = inner; at !== "."; at = dirname(at)) rmdirSync(join(folder, at));
  } catch {
    // It holds something else.
  }
}
