// Replaces files together or not at all, and leaves no temporary file if the program is stopped.

import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { systemReason } from "./disk";
import { onInterrupt } from "./interrupt";

/** One file could not be written, so none was changed. The message is the reason alone. */
export class WriteError extends Error {
  constructor(
    readonly path: string,
    cause: unknown,
  ) {
    super(systemReason(cause), { cause });
  }
}

/** Creates or replaces all of these files. If one fails, none changes, and it throws a WriteError. */
export async function replaceTogether(files: Iterable<[path: string, bytes: Uint8Array]>) {
  const transaction = new Transaction();
  try {
    for (const [path, bytes] of files) transaction.write(path, bytes);
    transaction.commit();
  } finally {
    await transaction.close();
  }
}

interface Change {
  /** As the caller gave it. */
  path: string;
  /** Where its links lead. */
  target: string;
  /** The temporary file with the new content. Without one, the target is removed. */
  temporary?: string;
  /** Where the old content stays for good. */
  backup?: string;
}

/**
 * Changes to several files, which wait in temporary files until `commit`. Always `close` it.
 *
 * The steps are synchronous, so that Ctrl+C is handled before or after a commit, never within one.
 */
export class Transaction {
  #changes: Change[] = [];
  #devices: [path: string, bytes: Uint8Array][] = [];
  /** The folders made for the new files, outermost first. */
  #folders: string[] = [];
  readonly #stopListening = onInterrupt(() => this.#discard());

  /**
   * Adds a file, and the folders above it. A link is written through, the permissions and owner
   * are kept, and a read-only file is refused. With `backup`, the old file is renamed to that.
   */
  write(path: string, bytes: Uint8Array, backup?: string): void {
    attempt(path, () => {
      const old = fs.statSync(path, { throwIfNoEntry: false });
      if (old?.isDirectory()) throw new Error("it is a folder");
      // A device or pipe cannot be replaced.
      if (old && !old.isFile()) return void this.#devices.push([path, bytes]);
      if (old) requireWritable(path, old);
      const target = backup === undefined ? linkTarget(path) : path;
      this.#makeFolder(dirname(target));
      const temporary = temporaryBeside(target);
      const file = fs.openSync(temporary, "wx", old?.mode);
      this.#changes.push({ path, target, temporary, backup });
      try {
        fs.writeFileSync(file, bytes);
        // Only an administrator may give a file away, and some file systems have no permissions.
        if (old) succeeds(() => fs.fchownSync(file, old.uid, old.gid));
        if (old) succeeds(() => fs.fchmodSync(file, old.mode));
        fs.fsyncSync(file);
      } finally {
        fs.closeSync(file);
      }
    });
  }

  /** Adds the removal of a file. With `backup`, it is renamed to that. */
  remove(path: string, backup?: string): void {
    attempt(path, () => requireWritable(path, fs.statSync(path)));
    this.#changes.push({ path, target: path, backup });
  }

  /** Makes every change. If one fails, those before it are undone. */
  commit(): void {
    for (const [path, bytes] of this.#devices) attempt(path, () => fs.writeFileSync(path, bytes));
    const started: [change: Change, kept: string | undefined][] = [];
    try {
      for (const change of this.#changes) {
        const { path, target, temporary } = change;
        attempt(path, () => {
          started.push([change, keepOld(change)]);
          if (temporary) fs.renameSync(temporary, target);
        });
      }
    } catch (error) {
      const stuck = started.reverse().filter(([{ target }, kept]) => !restore(target, kept));
      const hints = stuck.map(([{ path }, kept]) =>
        kept ? `; the old ${path} is now ${kept}` : `; the new ${path} could not be removed`,
      );
      if (error instanceof Error) error.message += hints.join("");
      throw error;
    }
    for (const [{ backup }, kept] of started) {
      if (kept && !backup) succeeds(() => fs.rmSync(kept));
    }
    [this.#changes, this.#devices, this.#folders] = [[], [], []];
  }

  /** Drops whatever was not committed. */
  async close(): Promise<void> {
    this.#discard();
    await this.#stopListening();
  }

  #discard(): void {
    for (const { temporary } of this.#changes.splice(0)) {
      if (temporary) succeeds(() => fs.rmSync(temporary));
    }
    for (const folder of this.#folders.splice(0).reverse()) succeeds(() => fs.rmdirSync(folder));
  }

  #makeFolder(folder: string): void {
    if (fs.existsSync(folder) || dirname(folder) === folder) return;
    this.#makeFolder(dirname(folder));
    if (fs.mkdirSync(folder, { recursive: true }) !== undefined) this.#folders.push(folder);
  }
}

/** Gives the old file another name, and returns that. Undefined if there is no old file. */
function keepOld({ target, temporary, backup }: Change): string | undefined {
  if (!fs.lstatSync(target, { throwIfNoEntry: false })) return undefined;
  const kept = backup ?? temporaryBeside(target);
  // With a hard link, the file is never absent. FAT and some network drives have none.
  const isLinked = temporary && !backup && succeeds(() => fs.linkSync(target, kept));
  if (!isLinked) fs.renameSync(target, kept);
  return kept;
}

/** Puts back what was at `target`, and tells whether that worked. */
function restore(target: string, kept: string | undefined): boolean {
  return succeeds(() => {
    if (kept) fs.renameSync(kept, target);
    // Renaming one hard link onto another of the same file leaves both.
    fs.rmSync(kept ?? target, { force: true });
  });
}

/** A rename would replace a read-only file all the same, and root may write to any. */
function requireWritable(path: string, { mode }: fs.Stats): void {
  if ((mode & 0o222) === 0) throw new Error("it is read-only");
  fs.accessSync(path, fs.constants.W_OK);
}

/** A rename is atomic only within one file system. */
function temporaryBeside(path: string): string {
  return join(dirname(path), `.spritescope-${randomUUID()}.tmp`);
}

/** Where a path leads, even through a link to a file that does not exist yet. */
function linkTarget(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return linkTarget(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

function attempt(path: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw new WriteError(path, error);
  }
}

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
