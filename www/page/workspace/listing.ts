// Reads the files that the catalogue asks for, a little at a time, so that the page stays usable.

import { shouldYield, yieldToBrowser } from "../yield";
import type { Roots } from "./roots";

const READS_AT_ONCE = 12;
/** Milliseconds between updates of the list. */
const LIST_INTERVAL = 250;
/** The list follows each of the first few files, which tell one sprite from a mod. */
const FIRST_FILES = 2;

export interface ListingOptions {
  /** Updates the list. `blame` is the one file that was read for it, or else empty. */
  publish: (blame: string) => Promise<void>;
  /** Called before each pause. It may throw to stop the work. */
  onProgress?: (done: number, total: number) => void;
  /** Reads and lists one file at a time, so that a trap can be blamed on it. */
  isCareful?: boolean;
}

/** Calls `read` for each pending file, until none is left. */
export async function listPending(
  roots: Roots,
  read: (path: string) => Promise<void>,
  { publish, onProgress, isCareful }: ListingOptions,
): Promise<void> {
  const { project, catalogue } = roots;
  const width = isCareful ? 1 : READS_AT_ONCE;
  const start = (path: string) => {
    const reading = read(path);
    // It is awaited only when its turn comes, and after a cancel not at all.
    reading.catch(() => undefined);
    return reading;
  };
  let [done, listedAt] = [0, -Infinity];
  for (let paths = catalogue.pending(); paths.length > 0; paths = catalogue.pending()) {
    const total = done + paths.length;
    const ahead: Promise<void>[] = [];
    for (let [index, next] = [0, 0]; index < paths.length; index++) {
      // A file whose text is at hand is read at once, so each start may take a while.
      while (next < Math.min(paths.length, index + width) && (next === index || !shouldYield())) {
        ahead.push(start(paths[next++] ?? ""));
      }
      await ahead.shift();
      roots.throwIfClosed(project);
      done += 1;
      if (isCareful || done <= FIRST_FILES || performance.now() - listedAt > LIST_INTERVAL) {
        await publish(isCareful ? (paths[index] ?? "") : "");
        listedAt = performance.now();
      }
      if (shouldYield()) {
        onProgress?.(done, total);
        await yieldToBrowser();
      }
      roots.throwIfClosed(project);
    }
  }
  await publish("");
}
