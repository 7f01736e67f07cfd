// Adds files to the workspace, lists their sprites, and shows the sprite or the mod that they are.

import { fileKind } from "#wasm";
import { signal } from "@preact/signals";
import { reasonOf } from "../../core/errors";
import { fileName } from "../../core/paths";
import { oneAtATime } from "../../core/queue";
import type { Named } from "../../core/store";
import { notePlace } from "../handles";
import { coreReady, isCoreReady } from "../start/core";
import { counted, some } from "../words";
import { shouldYield, yieldToBrowser } from "../yield";
import { deliveriesOf, type Delivery, editsToKeep, storedPath } from "./arrivals";
import { spriteCount } from "./reviews";
import type { OpenSprite } from "./sprite";
import { isCancellation, noteTrap } from "./traps";
import type { Workspace } from "./workspace";

/** Opening a root of more files than this takes long enough to have a turn of its own. */
const MANY_FILES = 5000;

const isImage = (path: string) => fileKind(path) === "image";

export class Opener {
  readonly #workspace: Workspace;
  readonly #enqueue = oneAtATime();
  readonly #isBusy = signal(false);

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  /** Whether files are being opened or listed, so that the list may yet change. */
  get isBusy(): boolean {
    return this.#isBusy.value;
  }

  /**
   * Opens what was dropped or picked. Calls are served in turn; each resolves once listed.
   * `isGame` takes the new folders among it as the game's own files.
   */
  open(incoming: Iterable<Named> | AsyncIterable<Named>, { isGame = false } = {}): Promise<void> {
    this.#workspace.typing.commit();
    return this.#inTurn(async (opening) => {
      const dropped = await opening.gather(incoming);
      await opening.add(await deliveriesOf(this.#workspace, dropped));
      const isTaken = isGame && opening.markAsGame();
      await opening.list({ stays: isTaken });
      if (isTaken) this.#workspace.status.done("Added the game's files.");
      else opening.report();
    });
  }

  /** Opens files whose root is known. `stays` keeps the selected sprite, and says nothing. */
  deliver(deliveries: Delivery[], { stays = false } = {}): Promise<void> {
    if (!stays) this.#workspace.typing.commit();
    return this.#inTurn(async (opening) => {
      await opening.add(deliveries);
      await opening.list({ stays });
      if (!stays) opening.report();
    });
  }

  /** Brings the list up to date after any other change to the roots, showing the progress. */
  relist({ isCareful = false } = {}): Promise<void> {
    return this.#inTurn((opening) => opening.list({ stays: true, isCareful }));
  }

  #inTurn(work: (opening: Opening) => Promise<void>): Promise<void> {
    const { roots, status } = this.#workspace;
    return this.#enqueue(async () => {
      status.clear();
      this.#isBusy.value = true;
      if (!isCoreReady.peek()) {
        status.setProgress({ label: "Downloading the tools" });
        await coreReady;
      }
      const { project } = roots;
      const opening = new Opening(this.#workspace);
      try {
        await work(opening);
      } catch (error) {
        // The files may have been closed meanwhile, or the core restarted.
        if (noteTrap(error) || !roots.isCurrent(project)) return;
        if (isCancellation(error)) await opening.takeBack();
        else status.warn(`The files could not be opened: ${reasonOf(error)}`);
      } finally {
        status.setProgress(undefined);
        this.#isBusy.value = false;
      }
    });
  }
}

/** One drop, on its way in. */
class Opening {
  readonly #workspace: Workspace;
  readonly #control = new AbortController();
  /** The paths that it has added or replaced. */
  readonly #given: string[] = [];
  /** Those of them that came without a folder. */
  #loose: string[] = [];
  readonly #newRoots: string[] = [];
  /** Each folder or zip of it, with its files. */
  readonly #folders = new Map<string, string[]>();
  readonly #updated: string[] = [];
  #wasEmpty = true;
  #keptEdits = false;
  /** The sprite that lacked a file when loose images came, and so stayed selected. */
  #wanting: OpenSprite | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  async gather(incoming: Iterable<Named> | AsyncIterable<Named>): Promise<Named[]> {
    const all: Named[] = [];
    for await (const named of incoming) {
      all.push(named);
      if (!shouldYield()) continue;
      this.#show(`Found ${counted(all.length, "file")}`);
      await yieldToBrowser();
    }
    return all;
  }

  async add(deliveries: Delivery[]): Promise<void> {
    const { edits, roots } = this.#workspace;
    const { project } = roots;
    const kept = await editsToKeep(
      this.#workspace,
      deliveries.flatMap(({ files }) => files),
    );
    const pause = () => yieldToBrowser().then(() => roots.throwIfClosed(project));
    this.#wasEmpty = roots.list.length === 0;
    for (const { root, loose, files, keep = [], updates } of deliveries) {
      if (!roots.list.some(({ path }) => path === root)) this.#newRoots.push(root);
      const paths: string[] = [];
      for (const [name, file] of files) {
        if (kept.size > 0 && kept.has(storedPath(name))) {
          notePlace(storedPath(name), file);
          this.#keptEdits = true;
          continue;
        }
        const path = roots.store(name, file);
        if (path !== undefined) paths.push(path);
        if (shouldYield()) await pause();
      }
      if (paths.length > MANY_FILES) await pause();
      const lost = roots.put(root, paths, { loose, keep: [...keep, ...kept] });
      for (const path of [...paths, ...lost]) edits.forget(path);
      for (const path of paths) this.#given.push(path);
      if (loose) this.#loose = this.#loose.concat(paths);
      else this.#folders.set(root, paths);
      if (updates !== undefined && paths.length > 0) this.#updated.push(updates);
    }
    if (shouldYield()) await pause();
  }

  /** Marks the roots that it opened as the game's own files, and says whether there were any. */
  markAsGame(): boolean {
    const added = this.#newRoots.filter((root) => this.#folders.get(root)?.length);
    for (const root of added) this.#workspace.roots.setGame(root, true);
    return added.length > 0;
  }

  async list({ stays = false, isCareful = false } = {}): Promise<void> {
    const { edits, layout, library, roots } = this.#workspace;
    let shown = library.selected;
    if (shown) await library.readIfStale(shown);
    if (shown && !stays && this.#mayBeMeantFor(shown)) this.#wanting = shown;
    const { overview } = library;
    const isKept = stays || this.#wanting || (shown && this.#isFor(shown.path));
    let chooses = !library.isShowing || !isKept;
    const editsBefore = edits.files;
    // A better sprite to start on may turn up, until the user turns to one.
    const choose = async () => {
      chooses &&= library.selected === shown && library.overview === overview;
      chooses &&= edits.files === editsBefore;
      if (!chooses) return;
      const mod = this.#mod();
      if (mod !== undefined) {
        chooses = false;
        this.#workspace.showOverview(mod);
        if (!stays) layout.set({ search: "", showsOnlyProblems: false });
        return;
      }
      // A folder may yet turn out to be a mod.
      if (this.#folders.size > 0 && roots.catalogue.pending().length > 0) return "wait" as const;
      const first = roots.catalogue.first(this.#wasEmpty ? undefined : this.#given);
      if (first && first !== shown?.path) {
        shown = await this.#workspace.select(first);
        if (!stays) layout.set({ showsSamples: false, search: "", showsOnlyProblems: false });
      }
      return undefined;
    };
    const onProgress = (done: number, total: number) =>
      this.#show(`Reading ${done} of ${total}`, done / total);
    if (!stays && !chooses) layout.set({ showsSamples: false });
    await library.catchUp({ choose, onProgress, isCareful });
  }

  /** Says what came of it, where the list does not show that. */
  report(): void {
    const { library, roots, status } = this.#workspace;
    const given = this.#given;
    const { entries } = library;
    const unused = given.filter((path) => entries.has(path));
    // Beside a sprite, a folder's other files are no news.
    const strays = new Set(roots.catalogue.strays(unused.length > 0 ? this.#loose : given));
    // A level or a chart can only be checked with the rest of its mod.
    for (const path of this.#loose) if (roots.catalogue.isDocument(path)) strays.add(path);
    const alone = [...strays].filter((path) => roots.isLoose(path));
    if (this.#wanting && unused.length > 0) {
      const { path } = this.#wanting;
      status.warn(`${fileName(path)} cannot use ${some(unused.map(fileName))}.`, path);
    } else if (alone.length > 0) {
      status.warn(
        `${some(alone.map(fileName))}: not a sprite in any format that Spritescope reads.`,
        undefined,
        alone.length === 1 ? asArt(this.#workspace, String(alone)) : undefined,
      );
    } else if (given.length > 0 && strays.size === given.length && this.#updated.length === 0) {
      status.warn(`No sprite was found in ${counted(given.length, "file")}.`);
      for (const root of this.#newRoots) roots.close(root);
    } else if (given.length === 0 && !this.#keptEdits && status.messages.length === 0) {
      status.warn("There were no files to open.");
    } else if (this.#updated.length > 0) {
      status.done(`Updated ${this.#updated.join(", ")}.`);
    }
  }

  /** After a cancel, closes the roots that it opened, unless they have been edited since. */
  async takeBack(): Promise<void> {
    const { edits, library, roots, status } = this.#workspace;
    const edited = [...edits.files.keys()].map((path) => roots.project.files.rootOf(path));
    for (const root of this.#newRoots) if (!edited.includes(root)) roots.close(root);
    status.setProgress(undefined);
    await library.catchUp();
  }

  /** The first of its folders that is known to hold several sprites, or a week or the like. */
  #mod(): string | undefined {
    const { library, roots } = this.#workspace;
    const documents = new Set(roots.catalogue.documents());
    const isMod = ([root, paths]: [string, string[]]) =>
      spriteCount(library.reviews.entriesOf(root)) > 1 || paths.some((path) => documents.has(path));
    return [...this.#folders].find(isMod)?.[0];
  }

  /** Whether the files are a sprite's own, or images for it while it is being edited. */
  #isFor(sprite: string): boolean {
    const { layout, roots } = this.#workspace;
    const own = new Set([sprite, ...roots.catalogue.uses(sprite)]);
    return (
      this.#given.some((path) => own.has(path)) ||
      (layout.tab === "Edit" && this.#given.every(isImage))
    );
  }

  /** Whether the files are loose images, and the sprite a loose file that still lacks something. */
  #mayBeMeantFor({ path, summary }: OpenSprite): boolean {
    const { layout, roots } = this.#workspace;
    return (
      layout.tab !== "Edit" &&
      summary.missing.length > 0 &&
      roots.isLoose(path) &&
      this.#given.every((it) => isImage(it) && roots.isLoose(it))
    );
  }

  /** Shows the progress, and stops here if the work was cancelled. */
  #show(label: string, share?: number): void {
    this.#control.signal.throwIfAborted();
    this.#workspace.status.setProgress({ label, share, cancel: () => this.#control.abort() });
  }
}

/** Offers to start a Dragonfly sprite from a file of plain text. */
function asArt({ roots, status }: Workspace, path: string) {
  if (!/\.(txt|asc|nfo|diz)$/i.test(path)) return undefined;
  const found = roots.project.store.find(path);
  const start = async () => {
    const [{ startFrom }, file] = await Promise.all([import("../dragonfly/dropped"), found]);
    if (file) await startFrom(fileName(path), await file.blob());
  };
  const fail = (error: unknown) => status.warn(`${reasonOf(error)}.`);
  return { label: "Use as ASCII art", act: () => void start().catch(fail) };
}
