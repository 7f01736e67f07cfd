// One open stage: its characters, its items and its settings. The sprite that it belongs to is
// the stage's file, or a character on the stand-in stage.

import type { Grip, ItemOutline, Role, StageEngine, StageView } from "#wasm";
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { edits, layout, library, roots, viewport, workspace } from "../workspace";
import type { OpenSprite, Part } from "../workspace";
import type { Version } from "../workspace/read";
import { inBackground } from "../workspace/traps";
import { Cast } from "./cast";
import { type ByRole, ROLES } from "./roles";
import { createStageSettings, type Selection } from "./settings";

/** A prop or a slot. */
export interface Item extends ItemOutline {
  index: number;
  /** Its name, and how many before it have the same. */
  key: string;
  /** The role that stands in it now. */
  standing: Role | undefined;
}

/** Gives a sprite's stage, which lasts until the sprite is closed. */
export function stageOf(sprite: OpenSprite): OpenStage {
  return sprite.openStage(() => new OpenStage(sprite));
}

export class OpenStage {
  readonly sprite: OpenSprite;
  readonly settings = createStageSettings();
  readonly cast = new Cast();
  readonly #standIn = signal<Version>();
  readonly #outline = computed(() => this.handle?.stageOutline());
  readonly #items = computed(() => this.#currentItems());
  readonly #usualCast = computed((): ByRole<string | null> => {
    // The catalogue is no signal, but the list and the reviews follow it.
    void [library.entries, library.reviews.mods];
    return this.isStandIn || !this.handle ? {} : roots.catalogue.castOf(this.sprite.path);
  });
  readonly #parts = computed(() => this.#currentParts());

  constructor(sprite: OpenSprite) {
    this.sprite = sprite;
  }

  /** Whether it is the plain stage that has no file. */
  get isStandIn(): boolean {
    return !this.sprite.isStage;
  }

  get handle() {
    return this.isStandIn ? this.#standIn.value?.handle : this.sprite.handle;
  }

  get outline() {
    return this.#outline.value;
  }

  /** Back to front. */
  get items(): Item[] {
    return this.#items.value;
  }

  get selected(): Item | undefined {
    return this.itemOf(this.settings.selection);
  }

  /** The character in each role when none has been picked. */
  get usualCast(): ByRole<string | null> {
    return this.#usualCast.value;
  }

  /** The stage, then its characters. */
  get parts(): Part[] {
    return this.#parts.value;
  }

  /** How the viewport shows it. */
  get view(): StageView {
    const { camera, bpm, health, showsHealthBar, selection } = this.settings;
    const isEditing = layout.tab === "Edit";
    return {
      ...{ camera, bpm, surround: true, guides: isEditing, hidden: this.#hidden() },
      health: showsHealthBar ? health : undefined,
      selected: isEditing || layout.tab === "Details" ? this.gripOf(selection) : undefined,
    };
  }

  itemOf(selection: Selection | undefined): Item | undefined {
    return this.items.find(({ key }) => key === selection?.key);
  }

  /** The path of the character in a role. One that has been closed gives way to the usual one. */
  pathOf(role: Role): string | undefined {
    const picked = this.settings.picked[role];
    if (picked === "") return undefined;
    const isOpen = (path: string) =>
      library.entries.has(path) || Object.values(this.usualCast).includes(path);
    return picked !== undefined && isOpen(picked) ? picked : (this.usualCast[role] ?? undefined);
  }

  /** What moving a selection would move. */
  gripOf(selection: Selection | undefined): Grip | undefined {
    const item = this.itemOf(selection);
    if (!item?.standing) return item && { item: item.index };
    const role = item.standing;
    if (this.characterOf(item)) {
      return selection?.isCamera ? { characterCamera: role } : { character: role };
    }
    return selection?.isCamera ? { camera: role } : { item: item.index };
  }

  /** The character in a slot, if it is that one's file which edits go to. */
  characterOf({ standing }: Item) {
    const changesCharacter = this.isStandIn || this.settings.changes === "character";
    return standing && changesCharacter ? this.cast.members[standing] : undefined;
  }

  /** Whether a file is that of one of its characters. */
  casts(path: string): boolean {
    return ROLES.some((role) => this.pathOf(role) === path);
  }

  pick(role: Role, path: string): void {
    workspace.typing.commit();
    this.settings.set({ picked: { ...this.settings.picked, [role]: path } });
  }

  select(selection: Selection | undefined): void {
    workspace.typing.commit();
    batch(() => {
      this.sprite.setRemark("");
      this.settings.set({ selection });
    });
  }

  toggleHidden({ key }: Item): void {
    const hidden = new Set(this.settings.hidden);
    if (!hidden.delete(key)) hidden.add(key);
    this.settings.set({ hidden });
  }

  togglePlayTest(): void {
    workspace.typing.commit();
    this.settings.set({ isPlayTesting: !this.settings.isPlayTesting });
    if (this.settings.isPlayTesting) viewport.control((player) => player.play());
  }

  /** Keeps the characters up to date while the stage is on screen. Returns what stops this. */
  follow(): () => void {
    return effect(() => {
      if (!this.sprite.handle) return;
      if (this.isStandIn && !this.#standIn.peek()) this.#makeStandIn();
      const { handle, sprite } = this;
      for (const role of handle ? ROLES : []) {
        const path = this.pathOf(role);
        const options = path === undefined ? undefined : handle?.castOptions(role, path);
        // The sprite's own handle stays the same while typing has broken its text.
        const text = path === sprite.path ? sprite.handle : edits.files.get(path ?? "")?.bytes;
        const stamp = [text, library.entries.get(path ?? "")];
        const wanted = path !== undefined && options ? { path, options, stamp } : undefined;
        untracked(() => this.cast.update(role, wanted));
        // An edit to a character goes through the library's model of it.
        if (path && layout.tab === "Edit") untracked(() => inBackground(library.open(path)));
      }
    });
  }

  /** Frees its handles. They are made again when it is next on screen. */
  unload(): void {
    const standIn = this.#standIn.peek();
    this.#standIn.value = undefined;
    this.cast.unload();
    standIn?.handle.free();
  }

  #makeStandIn(): void {
    const handle = library.project.files.standInStage(this.#engine());
    this.#standIn.value = { path: "", handle, summary: handle.summary() };
  }

  /** The engine of the character that the stand-in is for. */
  #engine(): StageEngine {
    const { format } = this.sprite.summary;
    return format === "vslice" || format === "codename" ? format : "psych";
  }

  #hidden(): number[] {
    const { hidden } = this.settings;
    return this.items.filter(({ key }) => hidden.has(key)).map(({ index }) => index);
  }

  #currentItems(): Item[] {
    const slots = ROLES.map((role) => this.handle?.slotFor(role, this.pathOf(role) ?? ""));
    const seen = new Map<string, number>();
    return (this.outline?.items ?? []).map((item, index) => {
      const before = seen.get(item.name) ?? 0;
      seen.set(item.name, before + 1);
      const standing = ROLES[slots.indexOf(index)];
      return { ...item, index, key: `${before} ${item.name}`, standing };
    });
  }

  #currentParts(): Part[] {
    const standIn = this.#standIn.value;
    const stage = standIn ? { sprite: standIn, standIn: this.#engine() } : { sprite: this.sprite };
    const members = ROLES.flatMap((role) => {
      const member = this.cast.members[role];
      return member ? { sprite: member, swaps: [], role, options: member.options } : [];
    });
    return [{ ...stage, swaps: [], hidden: this.#hidden() }, ...members];
  }
}
