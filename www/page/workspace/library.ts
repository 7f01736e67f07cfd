// The open files, the sprites that they hold, and which of those is selected.

import { Claims, forgetBitmaps } from "#wasm";
import { batch, computed, signal } from "@preact/signals";
import { folderOf, withoutExtension } from "../../core/paths";
import { Project } from "../../core/project";
import { fromBlob, GivenStore } from "../../core/store";
import type { Bytes, FileHost } from "./edited-files";
import { readVersion } from "./read";
import { OpenSprite } from "./sprite";
import { inBackground } from "./traps";

/** Milliseconds without an edit before sprites that are not selected are brought up to date. */
const CATCH_UP_DELAY = 400;
const collator = new Intl.Collator("en", { numeric: true });

/** Orders paths as people would, with `hero` before `hero_sword` and 2 before 10. */
export function inOrder(a: string, b: string): number {
  return collator.compare(withoutExtension(a), withoutExtension(b));
}

export class Library implements FileHost {
  readonly #byPath = signal<ReadonlyMap<string, OpenSprite>>(new Map());
  readonly #selected = signal<OpenSprite>();
  /** Tells which of several characters that share an atlas it is shown under. */
  readonly #lastCharacter = signal<OpenSprite>();
  readonly #sprites = computed(() =>
    [...this.#byPath.value.values()].sort(
      (a, b) => Number(a.isImage) - Number(b.isImage) || inOrder(a.path, b.path),
    ),
  );
  /** Sprites whose files have changed since they were read. */
  readonly #stale = new Set<OpenSprite>();
  #catchUpTimer: ReturnType<typeof setTimeout> | undefined;
  #project: Project<GivenStore> | undefined;

  /** The open files. */
  get project(): Project<GivenStore> {
    return (this.#project ??= new Project(new GivenStore()));
  }

  /** Definitions first, then images that belong to none. */
  get sprites(): readonly OpenSprite[] {
    return this.#sprites.value;
  }

  /** There is always one, unless the library is empty. */
  get selected(): OpenSprite | undefined {
    return this.#selected.value;
  }

  at(path: string | undefined): OpenSprite | undefined {
    return path === undefined ? undefined : this.#byPath.value.get(path);
  }

  /** The character that an atlas is listed under: the one last seen, if it can be. */
  ownerOf(path: string | undefined): OpenSprite | undefined {
    const uses = (sprite?: OpenSprite) => !!path && sprite?.summary.atlases.includes(path);
    const last = this.at(this.#lastCharacter.value?.path);
    return uses(last) ? last : this.sprites.find(uses);
  }

  /** What a sprite could wear, in the default order. */
  wardrobe(body: OpenSprite): OpenSprite[] {
    if (!body.summary.wearsLayers) return [];
    const wearable = this.sprites.filter(({ summary }) => summary.layerRank !== null);
    return wearable.sort((a, b) => (a.summary.layerRank ?? 0) - (b.summary.layerRank ?? 0));
  }

  /** One layer of each rank that is named after the body. */
  usualOutfit(body: OpenSprite): string[] {
    const own = this.wardrobe(body).filter(
      ({ path }) =>
        folderOf(path) === folderOf(body.path) &&
        path.startsWith(`${withoutExtension(body.path)}_`),
    );
    return own
      .filter(({ summary }, at) => own[at - 1]?.summary.layerRank !== summary.layerRank)
      .map(({ path }) => path);
  }

  /** Components call the workspace's, which first commits any typing. */
  select(sprite: OpenSprite | undefined, owner?: OpenSprite): void {
    batch(() => {
      this.#selected.value = sprite;
      if (owner ?? sprite?.summary.sings) this.#lastCharacter.value = owner ?? sprite;
    });
    if (sprite && this.#stale.delete(sprite)) inBackground(sprite.read());
  }

  /** Reads a sprite without listing it. The caller lists it or disposes of it. */
  async read(path: string, project = this.project): Promise<OpenSprite> {
    return new OpenSprite(this, await readVersion(project, path));
  }

  /** Lists `added`, and disposes of the sprites at `removed`. */
  update(added: OpenSprite[], removed: string[] = []): void {
    const next = new Map(this.#byPath.value);
    const gone = [...added.map(({ path }) => path), ...removed].flatMap((it) => next.get(it) ?? []);
    if (added.length + gone.length === 0) return;
    for (const path of removed) next.delete(path);
    for (const sprite of added) next.set(sprite.path, sprite);
    const before = this.selected;
    const place = before ? this.sprites.indexOf(before) : 0;
    // A character that is read after its atlas takes the viewport from it.
    const heir =
      before &&
      !this.ownerOf(before.path) &&
      added.find(({ summary }) => summary.atlases.includes(before.path));
    batch(() => {
      this.#byPath.value = next;
      const selected = heir || (this.at(before?.path) ?? this.sprites[place] ?? this.sprites[0]);
      if (selected !== before) this.select(selected);
      for (const sprite of gone) {
        this.#stale.delete(sprite);
        sprite.dispose();
      }
    });
  }

  bytesOf(path: string): Bytes | undefined {
    return this.project.files.bytes(path);
  }

  write(path: string, bytes: Bytes): void {
    this.project.store.put(path, fromBlob(new Blob([bytes])));
    this.project.setText(path, bytes);
  }

  /** Reads the sprites that use an edited file: the selected one now, and the others soon. */
  refresh(path: string, how?: { keepsLastGood: boolean }): Promise<void> {
    this.markStale(path);
    return this.readSelected(how);
  }

  /** Has the sprites that use an edited file read again, soon or when one is selected. */
  markStale(path: string): void {
    for (const sprite of this.sprites) {
      if (sprite.path === path || sprite.summary.texts.includes(path)) this.#stale.add(sprite);
    }
    clearTimeout(this.#catchUpTimer);
    this.#catchUpTimer = setTimeout(() => inBackground(this.#catchUp()), CATCH_UP_DELAY);
  }

  /** Brings the selected sprite up to date, if it is stale. */
  async readSelected(how?: { keepsLastGood: boolean }): Promise<void> {
    if (this.selected && this.#stale.delete(this.selected)) await this.selected.read(how);
  }

  /** Closes a sprite, and the images that no other uses. */
  close(sprite: OpenSprite): void {
    const others = this.sprites.filter((other) => other !== sprite);
    if (others.length === 0) return this.closeAll();
    const shared = new Set(others.flatMap(({ handle }) => handle?.paths() ?? []));
    shared.delete(sprite.path);
    for (const path of sprite.handle?.paths().filter((path) => !shared.has(path)) ?? []) {
      this.project.store.delete(path);
      this.project.files.remove(path);
    }
    this.update([], [sprite.path]);
    for (const other of others) {
      if (other.summary.atlases.includes(sprite.path)) inBackground(other.read());
    }
  }

  closeAll(): void {
    clearTimeout(this.#catchUpTimer);
    this.update([], [...this.#byPath.value.keys()]);
    this.#lastCharacter.value = undefined;
    this.#project?.free();
    this.#project = undefined;
    forgetBitmaps();
  }

  /** Keeps the stored files and the settings, and forgets what an earlier core read of them. */
  restart(): void {
    const { store } = this.project;
    this.project.free();
    this.#project = new Project(store);
    for (const sprite of this.sprites) sprite.unload();
  }

  /** Other sprites may share the edited files, and images may have gained or lost their users. */
  async #catchUp(): Promise<void> {
    const { project } = this;
    for (const sprite of this.#stale) {
      this.#stale.delete(sprite);
      await sprite.read({ keepsLastGood: sprite === this.selected });
    }
    if (project !== this.#project) return;
    const claims = new Claims();
    for (const { handle, isImage } of this.sprites) if (handle && !isImage) claims.add(handle);
    const loose = new Set(project.files.looseImages(claims));
    claims.free();
    const freed = [...loose].filter((path) => !this.at(path)).map((path) => this.read(path));
    const taken = this.sprites.filter(({ path, isImage }) => isImage && !loose.has(path));
    this.update(
      await Promise.all(freed),
      taken.map(({ path }) => path),
    );
  }
}
