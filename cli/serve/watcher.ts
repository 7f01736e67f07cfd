// Notices when a mod's files change.

import { type FSWatcher, watch } from "node:fs";
import { dirname } from "node:path";
import { systemReason } from "../disk";
import { complain } from "../terminal";
import type { Mod, Offered } from "./mod";

/** Milliseconds of quiet after which a save is taken to be over, and the most to wait for that. */
const QUIET = 60;
const PATIENCE = 1500;
/** Network drives and containers give no notice, so scans recur too, at a small share of the time. */
const POLL_INTERVAL = 2000;
const POLL_SHARE = 1 / 40;
/** Linux has no notice for a whole tree, and on Windows a watched folder's parent cannot be renamed. */
const RECURSIVE = ["win32", "darwin"].includes(process.platform);

/** Told the files that are new or changed, and the paths of those that are gone. */
type Listener = (changed: [string, Offered][], removed: string[]) => void;

export class Watcher {
  files = new Map<string, Offered>();
  readonly #mod: Mod;
  readonly #listeners = new Set<Listener>();
  #watches: FSWatcher[] = [];
  #timer: NodeJS.Timeout | undefined;
  #firstNotice: number | undefined;
  #scanning = Promise.resolve();
  #lastFault = "";

  static async of(mod: Mod): Promise<Watcher> {
    const watcher = new Watcher(mod);
    await watcher.#scan();
    return watcher;
  }

  private constructor(mod: Mod) {
    this.#mod = mod;
  }

  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    this.#scanIn(0);
    return () => this.#listeners.delete(listener);
  }

  #notice(): void {
    this.#firstNotice ??= performance.now();
    if (performance.now() - this.#firstNotice < PATIENCE) this.#scanIn(QUIET);
  }

  #scanIn(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#firstNotice = undefined;
      if (this.#listeners.size > 0) this.#scanning = this.#scanning.then(() => this.#rescan());
    }, delay).unref();
  }

  async #rescan(): Promise<void> {
    const start = performance.now();
    try {
      await this.#scan();
      this.#lastFault = "";
    } catch (error) {
      // A zip that is half written stays as it was until it is whole.
      const fault = systemReason(error);
      if (fault !== this.#lastFault) complain(fault);
      this.#lastFault = fault;
    }
    if (this.#firstNotice !== undefined) return;
    this.#scanIn(Math.max(POLL_INTERVAL, (performance.now() - start) / POLL_SHARE));
  }

  async #scan(): Promise<void> {
    const { files, folders } = await this.#mod.scan();
    const changed = [...files].filter(
      ([path, file]) => this.files.get(path)?.version !== file.version,
    );
    const removed = [...this.files.keys()].filter((path) => !files.has(path));
    this.files = files;
    this.#watch(folders);
    if (changed.length + removed.length === 0) return;
    for (const listener of this.#listeners) listener(changed, removed);
  }

  /** Watches afresh, as a folder that was deleted and made again keeps its name but not its watch. */
  #watch(folders: Set<string>): void {
    const old = this.#watches;
    const isTop = (folder: string) => folder === dirname(folder) || !folders.has(dirname(folder));
    this.#watches = [...folders].flatMap((folder) => {
      if (RECURSIVE && !isTop(folder)) return [];
      try {
        const options = { recursive: RECURSIVE, persistent: false };
        return watch(folder, options, () => this.#notice()).on("error", () => this.#notice());
      } catch {
        // Past the system's limit on watches, the recurring scan still finds changes.
        return [];
      }
    });
    for (const each of old) each.close();
  }
}
