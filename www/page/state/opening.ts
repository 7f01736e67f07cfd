// Adds files to the library, a little at a time, so that the page stays usable.

import { Claims, fileKind } from "#wasm";
import { reasonOf } from "../../core/errors";
import { oneAtATime } from "../../core/queue";
import type { Named } from "../../core/store";
import { notePlace } from "../handles";
import { giveTurn, turnIsDue } from "../turns";
import { counted, some } from "../words";
import { forgetEdits } from "./drafts";
import { toKeep } from "./guards";
import { showsSamples, tab } from "./layout";
import {
  inOrder,
  isImage,
  type Item,
  itemAt,
  items,
  ownerOf,
  project,
  publish,
  readItem,
  selectedPath,
} from "./library";
import { messages, notify, progress } from "./status";
import { noteTrap } from "./traps";

type Incoming = Iterable<Named> | AsyncIterable<Named>;

const READS_AT_ONCE = 6;
/** Milliseconds between updates of the list. */
const LIST_INTERVAL = 250;

const enqueue = oneAtATime();

/**
 * Opens files. Calls are served in turn; each resolves when its files are listed.
 * `stays` leaves the selected sprite on stage, and says nothing of files that are of no use.
 */
export function openFiles(incoming: Incoming, { stays = false } = {}): Promise<void> {
  return inTurn(async (opening) => {
    await opening.take(incoming);
    await opening.list(stays);
  });
}

/** Lists the stored files again, after a restart, and goes back to the sprite at `selected`. */
export function reopenFiles(wanted: (path: string) => boolean, selected?: string): Promise<void> {
  return inTurn(async (opening) => {
    for (const path of project().store.paths().filter(wanted)) opening.add(path);
    if (selected !== undefined && wanted(selected)) publish([await readItem(selected)]);
    await opening.list(true);
  });
}

function inTurn(work: (opening: Opening) => Promise<void>): Promise<void> {
  return enqueue(async () => {
    messages.value = [];
    const before = project();
    try {
      await work(new Opening());
    } catch (error) {
      // The files may have been closed meanwhile, or the core restarted.
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled && !noteTrap(error) && before === project()) {
        notify(`The files could not be opened: ${reasonOf(error)}`);
      }
    } finally {
      progress.value = undefined;
    }
  });
}

class Opening {
  readonly #project = project();
  readonly #given = new Set<string>();
  readonly #control = new AbortController();
  /** Whether one of the given files has been put on stage, or already is there. */
  #shown = false;
  #keptEdits = false;

  add(path: string): void {
    this.#project.files.add(path);
    this.#given.add(path);
  }

  async list(stays: boolean): Promise<void> {
    const selected = selectedPath.peek() ?? "";
    // Images that arrive during editing are meant for the sprite being edited.
    const onlyImages = () => [...this.#given].every((path) => fileKind(path) === "image");
    this.#shown =
      stays || this.#given.has(selected) || (tab.peek() === "Edit" && !!selected && onlyImages());
    // A file that came by itself may be a sprite whatever its name ends in.
    const mayDefine = (path: string) =>
      fileKind(path) === "definition" || (!path.includes("/") && fileKind(path) === "other");
    const given = [...this.#given].filter(mayDefine).sort(inOrder);
    // The new files may be what the open sprites lacked.
    const listed = items
      .peek()
      .filter((item) => !isImage(item))
      .map(({ path }) => path);
    await this.#read([
      ...new Set([...listed.filter((path) => path === selected), ...given, ...listed]),
    ]);

    const claims = new Claims();
    for (const item of items.peek()) if (!isImage(item)) claims.add(item.handle);
    const images = this.#project.files.looseImages(claims);
    const used = [...this.#given].some((path) => claims.has(path));
    const strays = given.filter((path) => !itemAt(path) && !claims.has(path));
    claims.free();
    await this.#listImages(images, used);

    if (stays) return;
    const alone = strays.filter((path) => !path.includes("/"));
    if (alone.length > 0) {
      notify(`${some(alone)}: not a sprite in any format that Spritescope reads.`);
    } else if (!used && !this.#shown && this.#given.size > 0) {
      notify(`No sprite was found in ${counted(this.#given.size, "file")}.`);
    } else if (this.#given.size === 0 && !this.#keptEdits && messages.peek().length === 0) {
      notify("There were no files to open.");
    }
    if (used || this.#shown) showsSamples.value = false;
  }

  async take(incoming: Incoming): Promise<void> {
    const taken: Named[] = [];
    for await (const named of incoming) {
      taken.push(named);
      if (turnIsDue()) await this.#pause(`Found ${counted(taken.length, "file")}`);
    }
    const kept = await toKeep(taken.map(([name]) => name));
    this.#keptEdits = kept.size > 0;
    for (const [name, file] of taken) {
      const path = kept.has(name) ? undefined : this.#project.store.put(name, file);
      if (path === undefined) continue;
      forgetEdits(path);
      notePlace(path, file);
      this.add(path);
      if (turnIsDue()) await this.#pause(`Found ${counted(taken.length, "file")}`);
    }
  }

  async #listImages(images: string[], used: boolean): Promise<void> {
    const loose = new Set(images);
    const listed = items.peek().filter(isImage);
    publish(
      [],
      listed.map(({ path }) => path).filter((path) => !loose.has(path)),
    );
    this.#shown ||= used;
    const anyNew = [...this.#given].some((path) => fileKind(path) === "image");
    await this.#read(images.filter((path) => anyNew || !itemAt(path)));
    // New images may only have lengthened a sequence.
    this.#shown ||= anyNew;
  }

  /** Reads sprites, several at once, and lists them in the order of `paths`. */
  async #read(paths: string[]): Promise<void> {
    const ahead = paths.slice(0, READS_AT_ONCE).map((path) => this.#start(path));
    let ready: Item[] = [];
    let listedAt = -Infinity;
    const flush = () => {
      const first = this.#shown ? undefined : ready.find(({ path }) => this.#given.has(path));
      publish(ready);
      const path = first && (ownerOf(first.path) ?? first).path;
      if (path) [selectedPath.value, this.#shown, showsSamples.value] = [path, true, false];
      [ready, listedAt] = [[], performance.now()];
    };
    try {
      for (let done = 0; done < paths.length; done++) {
        const item = await ahead.shift();
        const next = paths[done + READS_AT_ONCE];
        if (next !== undefined) ahead.push(this.#start(next));
        if (item) ready.push(item);
        if (ready.length > 0 && performance.now() - listedAt > LIST_INTERVAL) flush();
        this.#control.signal.throwIfAborted();
        if (turnIsDue())
          await this.#pause(`Reading ${done + 1} of ${paths.length}`, done / paths.length);
      }
    } finally {
      if (ready.length > 0) flush();
    }
  }

  /** Reads one file. It gives nothing for a file that is no sprite, unless it just was one. */
  #start(path: string): Promise<Item | undefined> {
    const reading = readItem(path, this.#project).then((item) => {
      if (item.handle.isListed() || itemAt(path)) return item;
      item.handle.free();
      return undefined;
    });
    // After a cancel, nothing waits for the reads under way.
    reading.catch(() => undefined);
    return reading;
  }

  /** Gives the browser a turn, and stops here if the work was cancelled. */
  async #pause(label: string, share?: number): Promise<void> {
    progress.value = { label, share, cancel: () => this.#control.abort() };
    await giveTurn();
    this.#control.signal.throwIfAborted();
  }
}
