// One open sprite: its handle in the core, and all that the page knows of it.

import type {
  DiagnosticData,
  Options,
  Role,
  Settings,
  SpriteHandle,
  StageEngine,
  Summary,
  Swap,
} from "#wasm";
import { batch, computed, signal } from "@preact/signals";
import type { GameView } from "../game/views";
import type { OpenStage } from "../stage/model";
import type { Library } from "./library";
import { nameAfter, namesOf } from "./names";
import { readVersion, type Version } from "./read";
import { createSettings } from "./settings";

/** What a player can draw. One that has been closed has no handle. */
export interface Drawable {
  readonly path: string;
  readonly handle: SpriteHandle | undefined;
  readonly summary: Summary;
}

/** A sprite or a layer, with its colours. Or a stage, or one of its characters. */
export interface Part {
  sprite: Drawable;
  swaps: Swap[];
  /** For a character on a stage: its role, and how it was read for that. */
  role?: Role;
  options?: Options;
  /** For a stage: the items left out, and its engine if it is the stand-in, which has no file. */
  hidden?: number[];
  standIn?: StageEngine;
}

/** Where an edit goes. It is taken when a gesture or the typing begins. */
export interface EditTarget {
  readonly sprite: OpenSprite;
  /** Undefined if the sprite has none. */
  readonly animation: string | undefined;
  readonly frame: number;
}

export class OpenSprite implements Drawable {
  readonly path: string;
  readonly settings = createSettings();
  readonly #library: Library;
  readonly #version;
  readonly #options = signal<Options>({});
  readonly #remark = signal("");
  readonly #heldTarget = signal<EditTarget>();
  readonly #names = computed(() => namesOf(this.summary));
  readonly #pose = computed(() => ({ facing: this.settings.facing, flip: this.settings.flip }));
  readonly #outfit = computed((): string[] => {
    if (!this.summary.wearsLayers) return [];
    return this.settings.outfit ?? this.#library.usualOutfit(this.path);
  });
  readonly #cast = computed(() => this.#currentCast());
  readonly #isStage = computed(() => this.summary.format.endsWith("-stage"));
  readonly #stage = signal<OpenStage>();
  #reading: Promise<void> | undefined;
  #lastCast = { parts: [] as Part[], made: [] as unknown[] };
  /** Counts reads, so that only the last one that began is taken. */
  #reads = 0;
  #isDisposed = false;

  /** Takes over the handle. */
  constructor(library: Library, version: Version) {
    this.path = version.path;
    this.#library = library;
    this.#version = signal<Drawable & { breakage?: DiagnosticData }>(version);
  }

  /** It is freed when the sprite is read again or closed, so use it at once and do not keep it. */
  get handle(): SpriteHandle | undefined {
    return this.#version.value.handle;
  }

  get summary(): Summary {
    return this.#version.value.summary;
  }

  /** The error that broke its text, while it shows the last good version. */
  get breakage(): DiagnosticData | undefined {
    return this.#version.value.breakage;
  }

  get isImage(): boolean {
    return this.summary.takesGrid;
  }

  get isStage(): boolean {
    return this.#isStage.value;
  }

  /** Whether its screen is a stage: its own, or for a character the stand-in. */
  get showsStage(): boolean {
    return this.isStage || this.settings.showsStandIn;
  }

  /** The model of that stage, once the code for stages has been loaded. */
  get stage(): OpenStage | undefined {
    return this.showsStage ? this.#stage.value : undefined;
  }

  /** Its In game view, while that shows. */
  get game(): GameView | undefined {
    return this.settings.showsGame ? this.settings.gameView : undefined;
  }

  get isReading(): boolean {
    return this.#reading !== undefined;
  }

  /** How it is read. */
  get options(): Options {
    return this.#options.value;
  }

  /** Why the last edit was refused, or what it left out. */
  get remark(): string {
    return this.#remark.value;
  }

  /** The target of the gesture or the typing that is under way. */
  get heldTarget(): EditTarget | undefined {
    return this.#heldTarget.value;
  }

  /** What its animations are referred to by, in the order of the summary's. */
  get names(): string[] {
    return this.#names.value;
  }

  /** The settings that the viewport shares with every other picture of it. */
  get pose(): Settings {
    return this.#pose.value;
  }

  /** The paths of the layers that it wears, back to front. */
  get outfit(): string[] {
    return this.#outfit.value;
  }

  /** Those of the layers that have been read. */
  get worn(): OpenSprite[] {
    return this.outfit.flatMap((path) => this.#library.at(path) ?? []);
  }

  /** Itself, then its layers. It stays the same list until one of them must be drawn anew. */
  get cast(): Part[] {
    return this.#cast.value;
  }

  /** Itself, without layers. */
  get part(): Part {
    return { sprite: this, swaps: this.settings.swaps.filter((swap) => !!swap) };
  }

  indexOf(animation: string | undefined): number | undefined {
    const index = animation === undefined ? -1 : this.names.indexOf(animation);
    return index < 0 ? undefined : index;
  }

  /** The animation that the game plays when it is asked for `name`. */
  resolve(name: string): string | undefined {
    return this.names[this.handle?.resolve(name) ?? -1];
  }

  /** Gives its stage's model, which `create` makes the first time. */
  openStage(create: () => OpenStage): OpenStage {
    return this.#stage.peek() ?? (this.#stage.value = create());
  }

  setRemark(remark: string): void {
    this.#remark.value = remark;
  }

  holdTarget(target: EditTarget | undefined): void {
    this.#heldTarget.value = target;
  }

  /** Reads it again with these options changed. */
  setOptions(changed: Options): Promise<void> {
    this.#options.value = { ...this.options, ...changed };
    return this.read();
  }

  /** Reads it again. With `keepsLastGood`, a text that is now broken leaves the art as it was. */
  read({ keepsLastGood = false } = {}): Promise<void> {
    const reading: Promise<void> = this.#read(keepsLastGood).finally(() => {
      if (this.#reading === reading) this.#reading = undefined;
    });
    return (this.#reading = reading);
  }

  /** Resolves once no reading is under way, whether or not the last one failed. */
  async settled(): Promise<void> {
    while (this.#reading) await Promise.allSettled([this.#reading]);
  }

  async #read(keepsLastGood: boolean): Promise<void> {
    const read = ++this.#reads;
    const fresh = await readVersion(this.#library.project, this.path, this.options);
    if (this.#isDisposed || read !== this.#reads) return fresh.handle.free();
    this.#library.record(fresh.handle);
    const { handle, summary } = this;
    const cause = keepsLastGood && handle ? fresh.handle.breakage(handle) : undefined;
    if (cause === undefined) return this.#replace(fresh);
    const { diagnostics } = fresh.summary;
    fresh.handle.free();
    const kept = { path: this.path, handle, summary: { ...summary, diagnostics } };
    this.#version.value = { ...kept, breakage: diagnostics[cause] };
  }

  /** Frees its handle. It has none until it is read again. */
  unload(): void {
    const { path, handle, summary } = this;
    this.#reads += 1;
    this.#version.value = { path, handle: undefined, summary };
    this.#stage.peek()?.unload();
    handle?.free();
  }

  dispose(): void {
    this.#isDisposed = true;
    this.unload();
  }

  #replace(version: Version): void {
    const old = this.handle;
    const before = this.names;
    batch(() => {
      this.#version.value = version;
      this.#followNames(before);
    });
    old?.free();
  }

  #followNames(before: string[]): void {
    const { animation, ghost } = this.settings;
    const follow = (name?: string) =>
      name === undefined ? undefined : nameAfter(before, this.names, name);
    // A name that is gone is kept, since an undo may bring it back.
    this.settings.set({
      animation: follow(animation) ?? animation,
      ghost: ghost && { ...ghost, animation: follow(ghost.animation) ?? ghost.animation },
    });
  }

  #currentCast(): Part[] {
    // Colours are picked from the art as it was drawn.
    const isPlain = this.settings.pickingRegion !== undefined;
    const parts = [this, ...this.worn].map(({ part }) => (isPlain ? { ...part, swaps: [] } : part));
    const made = parts.flatMap(({ sprite, swaps }) => [sprite.handle, JSON.stringify(swaps)]);
    const last = this.#lastCast.made;
    if (made.length !== last.length || made.some((each, at) => each !== last[at])) {
      this.#lastCast = { parts, made };
    }
    return this.#lastCast.parts;
  }
}
