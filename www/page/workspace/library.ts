// The sprites that the open files hold, the models of those in use, and which one is selected.
// What is listed, and in what order, is the catalogue's to say.

import type { Entry, SpriteHandle } from "#wasm";
import { batch, effect, signal, untracked } from "@preact/signals";
import { oneAtATime } from "../../core/queue";
import { groupBy } from "../group";
import { shouldYield, yieldToBrowser } from "../yield";
import { type ListingOptions, listPending } from "./listing";
import { readVersion } from "./read";
import { Reviews } from "./reviews";
import type { Roots } from "./roots";
import { Spare } from "./spare";
import { OpenSprite } from "./sprite";
import { inBackground, noteTrap } from "./traps";

/** Milliseconds without an edit before the list and the other sprites are brought up to date. */
const CATCH_UP_DELAY = 400;

interface CatchUpOptions extends Omit<ListingOptions, "publish"> {
  /** Called whenever the list has been updated, to show something of it, or to say not yet. */
  choose?: () => Promise<"wait" | undefined>;
  /** The selected sprite keeps its last good version if its text is broken. */
  keepsLastGood?: boolean;
}

export class Library {
  readonly roots: Roots;
  readonly reviews: Reviews = new Reviews(this);
  readonly #entries = signal<ReadonlyMap<string, Entry>>(new Map());
  readonly #models = signal<ReadonlyMap<string, OpenSprite>>(new Map());
  readonly #selected = signal<OpenSprite>();
  readonly #overview = signal<string>();
  /** The files that have been opened as text, although they are not listed. */
  readonly #documents = new Set<string>();
  /** Tells which of several characters that share an atlas it is shown under. */
  readonly #lastCharacter = signal<string>();
  readonly #enqueue = oneAtATime();
  readonly #spare = new Spare();
  /** Counts calls of `select`, so that the last one wins. */
  #selections = 0;
  #catchUpTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(roots: Roots) {
    this.roots = roots;
    effect(() => {
      const layers = this.selected?.outfit ?? [];
      untracked(() => layers.forEach((path) => inBackground(this.open(path))));
    });
  }

  /** The open files. */
  get project() {
    return this.roots.project;
  }

  /** Every sprite by its path, root by root. */
  get entries(): ReadonlyMap<string, Entry> {
    return this.#entries.value;
  }

  get selected(): OpenSprite | undefined {
    return this.#selected.value;
  }

  /** The root whose overview shows. Nothing is selected meanwhile. */
  get overview(): string | undefined {
    return this.#overview.value;
  }

  /** Whether there is a sprite, a document or an overview to show. */
  get isShowing(): boolean {
    return this.selected !== undefined || this.overview !== undefined;
  }

  /** Whether the selected file is no sprite, but a week, a chart, a level or the like. */
  get showsDocument(): boolean {
    const path = this.selected?.path;
    return path !== undefined && this.#documents.has(path) && !this.entries.has(path);
  }

  /** A sprite's model, if it has been opened. */
  at(path: string | undefined): OpenSprite | undefined {
    return path === undefined ? undefined : this.#models.value.get(path);
  }

  /** The character that an atlas is listed under: the one last seen, if it can be. */
  ownerOf(path: string | undefined): string | undefined {
    if (path === undefined || !this.entries.has(path)) return undefined;
    return this.roots.catalogue.ownerOf(path, this.#lastCharacter.value);
  }

  /** The sprite that shows a file: the selected one, if it can be. */
  userOf(path: string): string | undefined {
    if (this.selected?.summary.texts.includes(path)) return this.selected.path;
    const { catalogue } = this.roots;
    return this.#has(path) || catalogue.isDocument(path) ? path : catalogue.usedBy(path)[0];
  }

  /** The layers that a body could wear, back to front. */
  wardrobe(body: string): Entry[] {
    const paths = this.entries.has(body) ? this.roots.catalogue.wardrobe(body) : [];
    return paths.flatMap((path) => this.entries.get(path) ?? []);
  }

  /** The layers that a body starts out wearing. */
  usualOutfit(body: string): string[] {
    return this.entries.has(body) ? this.roots.catalogue.outfit(body) : [];
  }

  /** Lets a file that is no sprite be opened as text. The documents of a mod need no such leave. */
  admitDocument(path: string): void {
    this.#documents.add(path);
  }

  /** Gives the model of a listed sprite or a document, which lasts until that is closed. */
  async open(path: string): Promise<OpenSprite | undefined> {
    if (this.roots.catalogue.isDocument(path)) this.admitDocument(path);
    if (this.at(path) || !this.#has(path)) return this.at(path);
    const { project } = this;
    const read = this.#spare.take(path, () => this.#isStale(path));
    const version = await readVersion(project, path, undefined, read);
    if (this.at(path) || !this.roots.isCurrent(project) || !this.#has(path)) {
      version.handle.free();
    } else {
      this.record(version.handle);
      this.#models.value = new Map(this.#models.value).set(path, new OpenSprite(this, version));
    }
    return this.at(path);
  }

  /** Components call the workspace's, which first commits any typing. */
  async select(path: string, owner?: string): Promise<OpenSprite | undefined> {
    const selection = ++this.#selections;
    if (!this.at(path)) {
      await this.open(path);
      // Reading a large sprite is one long task, and showing it another.
      if (shouldYield()) await yieldToBrowser();
    }
    const sprite = this.at(path);
    if (!sprite || selection !== this.#selections) return undefined;
    batch(() => {
      this.#selected.value = sprite;
      this.#overview.value = undefined;
      if (owner ?? sprite.summary.sings) this.#lastCharacter.value = owner ?? path;
    });
    await this.readIfStale(sprite);
    return this.selected === sprite ? sprite : undefined;
  }

  /** Components call the workspace's, which first commits any typing. */
  showOverview(root: string): void {
    this.#selections += 1;
    batch(() => {
      this.#selected.value = undefined;
      this.#overview.value = root;
    });
    // The list may have been waiting for a broken text to be put right.
    this.#catchUpSoon();
  }

  /** Reads a sprite again if its files have changed. */
  async readIfStale(sprite: OpenSprite): Promise<void> {
    if (this.#isStale(sprite.path)) await sprite.read();
  }

  /** Reads the sprites that use an edited file: the selected one now, and the others soon. */
  async refresh(path: string, how?: { keepsLastGood: boolean }): Promise<void> {
    this.#catchUpSoon();
    // Its layers may have changed with it, and must not lag behind.
    const layers = (this.selected?.worn ?? []).map((layer) => this.readIfStale(layer));
    if (this.selected?.summary.texts.includes(path)) await this.selected.read(how);
    await Promise.all(layers);
  }

  /** Tells the catalogue of a model's new version. */
  record(handle: SpriteHandle): void {
    this.roots.catalogue.record(handle);
    this.#catchUpSoon();
  }

  /** Reads every file that is new or stale, and brings the list and the reviews up to date. */
  catchUp(options: CatchUpOptions = {}): Promise<void> {
    return this.#enqueue(async () => {
      const { project, catalogue } = this.roots;
      const read = async (path: string) => {
        const model = this.at(path);
        const keepsLastGood = options.keepsLastGood && model === this.selected;
        if (model) return model.read({ keepsLastGood });
        try {
          const handle = await project.open(path, { of: "outline" });
          if (!this.roots.isCurrent(project) || !catalogue.record(handle)) return handle.free();
          this.reviews.noteListed(path, handle);
          this.#spare.put(path, handle);
        } catch (error) {
          noteTrap(error, path);
          throw error;
        }
      };
      const publish = async (blame: string) => {
        // The list stays as it is for as long as typing has broken the text.
        if (options.keepsLastGood && this.selected?.breakage) return;
        await this.#publish(blame, options.choose);
      };
      await this.#spare.during(() => listPending(this.roots, read, { ...options, publish }));
      this.roots.throwIfClosed(project);
      await this.reviews.update(options.onProgress);
    });
  }

  closeAll(): void {
    const models = [...this.#models.value.values()];
    clearTimeout(this.#catchUpTimer);
    this.#spare.clear();
    batch(() => {
      this.#entries.value = new Map();
      this.#models.value = new Map();
      this.#selected.value = this.#lastCharacter.value = this.#overview.value = undefined;
      this.#documents.clear();
      this.reviews.clear();
      for (const model of models) model.dispose();
    });
    this.roots.closeAll();
  }

  /** Keeps the files that are `wanted`, and the settings, for a new instance of the core. */
  restart(wanted: (path: string) => boolean): void {
    this.#spare.clear();
    batch(() => {
      this.roots.restart(wanted);
      // The new catalogue does not know what the old one listed.
      const models = [...this.#models.value.keys()];
      this.#entries.value = new Map(
        [...this.entries].filter(([it]) => models.includes(it) && wanted(it)),
      );
      for (const model of this.#models.value.values()) model.unload();
    });
  }

  #isStale(path: string): boolean {
    return this.roots.catalogue.pending().includes(path);
  }

  #has(path: string): boolean {
    if (this.entries.has(path)) return true;
    return this.#documents.has(path) && this.roots.catalogue.candidates([path]).length > 0;
  }

  #catchUpSoon(): void {
    clearTimeout(this.#catchUpTimer);
    const catchUp = () => inBackground(this.catchUp({ keepsLastGood: true }));
    this.#catchUpTimer = setTimeout(catchUp, CATCH_UP_DELAY);
  }

  /** Takes the catalogue's changes. */
  async #publish(blame: string, choose?: CatchUpOptions["choose"]): Promise<void> {
    const before = this.entries;
    try {
      const { changed, order } = this.roots.catalogue.takeChanges();
      const all = new Map([...before, ...changed.map((entry) => [entry.path, entry] as const)]);
      const listed = (order ?? [...before.keys()]).flatMap((path) => all.get(path) ?? []);
      const byRoot = [...groupBy(listed, ({ root }) => root).values()].flat();
      if (order ?? changed[0]) this.#entries.value = new Map(byRoot.map((it) => [it.path, it]));
    } catch (error) {
      noteTrap(error, blame);
      throw error;
    }
    if (!(await choose?.())) await this.#keepShowing([...before.keys()]);
    this.#disposeOfUnlisted();
  }

  /** Shows something else, if what showed is no longer open. */
  async #keepShowing(before: string[]): Promise<void> {
    const path = this.selected?.path ?? "";
    const { mods } = this.reviews;
    if (this.#has(path) || mods.some((it) => it.path === this.overview)) return;
    const paths = [...this.entries.keys()];
    const next = paths[before.indexOf(path)] ?? paths[0];
    const mod = mods.find((it) => this.reviews.holdsSeveral(it.path));
    if (mod && (next === undefined || !before.includes(path))) this.showOverview(mod.path);
    else if (next !== undefined) await this.select(next);
    else this.#overview.value = undefined;
  }

  #disposeOfUnlisted(): void {
    const models = [...this.#models.value];
    const gone = models.filter(([path]) => !this.#has(path));
    if (gone.length === 0) return;
    batch(() => {
      this.#models.value = new Map(models.filter(([path]) => this.#has(path)));
      for (const [, model] of gone) {
        if (model === this.selected) this.#selected.value = undefined;
        this.#documents.delete(model.path);
        model.dispose();
      }
    });
  }
}
