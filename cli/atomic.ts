// Writes a file so that it is whole at every moment, whatever stops the program.

import { randomUUID } from "node:crypto";
import { access, constants, open, readlink, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";

/**
 * Creates or replaces a file. A link is written through, the permissions and owner are kept, and
 * a read-only file is refused. A device or pipe, which cannot be replaced, is written to directly.
 */
export async function writeAtomically(path: string, bytes: Uint8Array): Promise<void> {
  const old = await stat(path).catch(unlessAbsent);
  if (old && !old.isFile()) {
    const device = await open(path, "w");
    return device.writeFile(bytes).finally(() => device.close());
  }
  const target = await linkTarget(path);
  // A rename would replace it all the same.
  if (old && (old.mode & 0o222) === 0) throw new Error("it is read-only");
  if (old) await access(target, constants.W_OK);
  // Beside the target, since a rename is atomic only within one file system.
  const draft = join(dirname(target), `.spritescope-${randomUUID()}.tmp`);
  const file = await open(draft, "wx", old?.mode);
  try {
    try {
      await file.writeFile(bytes);
      // Only an administrator may give a file away, and some file systems have no permissions.
      if (old) await file.chown(old.uid, old.gid).catch(() => undefined);
      if (old) await file.chmod(old.mode).catch(() => undefined);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

/** Where a path leads, even through a link to a file that does not exist yet. */
async function linkTarget(path: string): Promise<string> {
  const real = await realpath(path).catch(unlessAbsent);
  if (real !== undefined) return real;
  const next = await readlink(path).catch(() => undefined);
  return next === undefined ? path : linkTarget(resolve(await realpath(dirname(path)), next));
}

function unlessAbsent(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}
