// Adds files to the library, a little at a time, so that the page stays usable.

import { Claims, fileKind, resolvePath } from "#wasm";
import { reasonOf } from "../../core/errors";
import { fileName } from "../../core/paths";
import type { Project } from "../../core/project";
import { oneAtATime } from "../../core/queue";
import type { GivenStore, Named } from "../../core/store";
import { notePlace } from "../handles";
import { counted, some } from "../words";
import { shouldYield, yieldToBrowser } from "../yield";
import { inOrder } from "./library";
import type { OpenSprite } from "./sprite";
import { isCancellation, noteTrap } from "./traps";
import type { Workspace } from "./workspace";

type Incoming = Iterable<Named> | AsyncIterable<Named>;

const READS_AT_ONCE = 6;
/** Milliseconds between updates of the list. */
const LIST_INTERVAL = 250;

export class Opener {
  readonly #workspace: Workspace;
  readonly #enqueue = oneAtATime();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  /**
   * Opens files. Calls are served in turn; each resolves when its files are listed.
   * `stays` keeps the selected sprite, and says nothing of files that are of no use.
   */
  open(incoming: Incoming, { stays = false } = {}): Promise<void> {
    if (!stays) this.#workspace.typing.commit();
    return this.#inTurn(async (opening) => {
      await opening.take(incoming);
      await opening.list(stays);
    });
  }

  /** Lists the stored files again, after a restart of the core. */
  reopen(wanted: (path: string) => boolean): Promise<void> {
    const { library } = this.#workspace;
    return this.#inTurn(async (opening) => {
      const paths = library.project.store.paths();
      library.update(
        [],
        paths.filter((path) => !wanted(path)),
      );
      for (const path of paths.filter(wanted)) opening.add(path);
      await opening.list(true);
    });
  }

  #inTurn(work: (opening: Opening) => Promise<void>): Promise<void> {
    const { library, status } = this.#workspace;
    return this.#enqueue(async () => {
      status.clear();
      const before = library.project;
      try {
        await work(new Opening(this.#workspace));
      } catch (error) {
        // The files may have been closed meanwhile, or the core restarted.
        if (!isCancellation(error) && !noteTrap(error) && before === library.project) {
          status.warn(`The files could not be opened: ${reasonOf(error)}`);
        }
      } finally {
        status.setProgress(undefined);
      }
    });
  }
}

class Opening {
  readonly #workspace: Workspace;
  readonly #project: Project<GivenStore>;
  readonly #given = new Set<string>();
  readonly #control = new AbortController();
  /** Whether one of the given files has been put on stage, or already is there. */
  #shown = false;
  #keptEdits = false;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#project = workspace.library.project;
  }

  add(path: string): void {
    this.#project.files.add(path);
    this.#given.add(path);
  }

  async list(stays: boolean): Promise<void> {
    const { layout, library, status } = this.#workspace;
    const selected = library.selected?.path ?? "";
    // Images that arrive during editing are meant for the sprite being edited.
    const onlyImages = () => [...this.#given].every((path) => fileKind(path) === "image");
    this.#shown =
      stays || this.#given.has(selected) || (layout.tab === "Edit" && !!selected && onlyImages());
    // A file that came by itself may be a sprite whatever its name ends in.
    const mayDefine = (path: string) =>
      fileKind(path) === "definition" || (!path.includes("/") && fileKind(path) === "other");
    const given = [...this.#given].filter(mayDefine).sort(inOrder);
    // The new files may be what the open sprites lacked.
    const listed = library.sprites.filter((item) => !item.isImage).map(({ path }) => path);
    await this.#read([
      ...new Set([...listed.filter((path) => path === selected), ...given, ...listed]),
    ]);

    const claims = new Claims();
    for (const item of this.#workspace.library.sprites)
      if (item.handle && !item.isImage) claims.add(item.handle);
    const images = this.#project.files.looseImages(claims);
    const used = [...this.#given].some((path) => claims.has(path));
    const strays = given.filter((path) => !this.#workspace.library.at(path) && !claims.has(path));
    claims.free();
    await this.#listImages(images, used);

    if (stays) return;
    const alone = strays.filter((path) => !path.includes("/"));
    if (alone.length > 0) {
      status.warn(`${some(alone)}: not a sprite in any format that Spritescope reads.`);
    } else if (!used && !this.#shown && this.#given.size > 0) {
      status.warn(`No sprite was found in ${counted(this.#given.size, "file")}.`);
    } else if (this.#given.size === 0 && !this.#keptEdits && status.messages.length === 0) {
      status.warn("There were no files to open.");
    }
    if (used || this.#shown) layout.set({ showsSamples: false, search: "" });
  }

  async take(incoming: Incoming): Promise<void> {
    const taken: Named[] = [];
    for await (const named of incoming) {
      taken.push(named);
      if (shouldYield()) await this.#pause(`Found ${counted(taken.length, "file")}`);
    }
    const kept = await this.#toKeep(taken.map(([name]) => name));
    this.#keptEdits = kept.size > 0;
    for (const [name, file] of taken) {
      const path = kept.has(name) ? undefined : this.#project.store.put(name, file);
      if (path === undefined) continue;
      this.#workspace.edits.forget(path);
      notePlace(path, file);
      this.add(path);
      if (shouldYield()) await this.#pause(`Found ${counted(taken.length, "file")}`);
    }
  }

  /** Which of the arriving files to leave out, so as to keep the edits that they would replace. */
  async #toKeep(names: string[]): Promise<Set<string>> {
    const changed = new Set(this.#workspace.edits.unsaved);
    if (changed.size === 0) return new Set();
    const clashing = names.filter((name) => changed.has(resolvePath("", name.normalize())));
    if (clashing.length === 0) return new Set();
    const answer = await this.#workspace.questions.ask({
      title: "Replace your edits?",
      text: `Another version of ${some(clashing.map(fileName))} has arrived, and your edits are not saved.`,
      answers: ["Keep my edits", "Replace them"],
    });
    return new Set(answer === "Keep my edits" ? clashing : []);
  }

  async #listImages(images: string[], used: boolean): Promise<void> {
    const loose = new Set(images);
    const listed = this.#workspace.library.sprites.filter(({ isImage }) => isImage);
    this.#workspace.library.update(
      [],
      listed.map(({ path }) => path).filter((path) => !loose.has(path)),
    );
    this.#shown ||= used;
    const anyNew = [...this.#given].some((path) => fileKind(path) === "image");
    await this.#read(images.filter((path) => anyNew || !this.#workspace.library.at(path)));
    // New images may only have lengthened a sequence.
    this.#shown ||= anyNew;
  }

  /** Reads sprites, several at once, and lists them in the order of `paths`. */
  async #read(paths: string[]): Promise<void> {
    const ahead = paths.slice(0, READS_AT_ONCE).map((path) => this.#start(path));
    let ready: OpenSprite[] = [];
    let listedAt = -Infinity;
    const flush = () => {
      const first = this.#shown ? undefined : ready.find(({ path }) => this.#given.has(path));
      this.#workspace.library.update(ready.filter((it) => !this.#workspace.library.at(it.path)));
      const path = first && (this.#workspace.library.ownerOf(first.path) ?? first).path;
      if (path) {
        this.#workspace.select(path);
        this.#shown = true;
        this.#workspace.layout.set({ showsSamples: false });
      }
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
        if (shouldYield())
          await this.#pause(`Reading ${done + 1} of ${paths.length}`, done / paths.length);
      }
    } finally {
      if (this.#project !== this.#workspace.library.project) ready.forEach((it) => it.dispose());
      else if (ready.length > 0) flush();
    }
  }

  /** Reads one file. It gives nothing for a file that is no sprite, unless it just was one. */
  #start(path: string): Promise<OpenSprite | undefined> {
    const { library } = this.#workspace;
    const listed = library.at(path);
    const reading = listed
      ? listed.read().then(() => listed)
      : library.read(path, this.#project).then((sprite) => {
          if (sprite.handle?.isListed()) return sprite;
          sprite.dispose();
          return undefined;
        });
    // After a cancel, nothing waits for the reads under way.
    reading.catch(() => undefined);
    return reading;
  }

  /** Gives the browser a turn, and stops here if the work was cancelled. */
  async #pause(label: string, share?: number): Promise<void> {
    this.#workspace.status.setProgress({ label, share, cancel: () => this.#control.abort() });
    await yieldToBrowser();
    this.#control.signal.throwIfAborted();
  }
}
