// The open sprites, and which of them is selected.

import { forgetBitmaps, type Options, type SpriteHandle, type Summary } from "#wasm";
import fontUrl from "@fontsource/anonymous-pro/files/anonymous-pro-latin-700-normal.woff2?url";
import { batch, computed, effect, signal } from "@preact/signals";
import { loadCellFont } from "../../core/font";
import { withoutExtension } from "../../core/paths";
import { Project } from "../../core/project";
import { GivenStore } from "../../core/store";
import { progress } from "./status";
import { noteTrap } from "./traps";

/** One reading of a sprite. */
export interface Item {
  readonly path: string;
  readonly handle: SpriteHandle;
  readonly summary: Summary;
}

/** Long enough for everything that showed a replaced reading to have let go of it. */
const FREE_DELAY = 2000;
const collator = new Intl.Collator("en", { numeric: true });

const byPath = signal<ReadonlyMap<string, Item>>(new Map());
const options = new Map<string, Options>();
let open: Project<GivenStore> | undefined;

export const selectedPath = signal<string>();
export const isEmpty = computed(() => byPath.value.size === 0);
export const current = computed(() => byPath.value.get(selectedPath.value ?? ""));
/** Definitions first, then images that belong to none. */
export const items = computed(() =>
  [...byPath.value.values()].sort(
    (a, b) => Number(isImage(a)) - Number(isImage(b)) || inOrder(a.path, b.path),
  ),
);
/** Tells which of several characters that share an atlas it is shown under. */
export const lastCharacter = signal<string>();
effect(() => {
  if (current.value?.summary.sings) lastCharacter.value = current.value.path;
});

/** The open files. */
export function project(): Project<GivenStore> {
  return (open ??= new Project(new GivenStore()));
}

export function itemAt(path: string): Item | undefined {
  return byPath.value.get(path);
}

export function isImage(item: Item): boolean {
  return item.summary.takesGrid;
}

/** The character that a sprite is listed under, if it is an atlas: the one last seen, if it can. */
export function ownerOf(path: string | undefined): Item | undefined {
  const uses = (item?: Item) => path !== undefined && item?.summary.atlases.includes(path);
  const last = itemAt(lastCharacter.value ?? "");
  return uses(last) ? last : items.value.find(uses);
}

/** Orders paths as people would, with `hero` before `hero_sword` and 2 before 10. */
export function inOrder(a: string, b: string): number {
  return collator.compare(withoutExtension(a), withoutExtension(b));
}

/** Reads a sprite, without listing it. */
export async function readItem(path: string, from: Project = project()): Promise<Item> {
  try {
    const handle = await from.open(path, { of: "outline" }, options.get(path));
    const summary = handle.summary();
    if (summary.isText) await loadCellFont(fontUrl);
    return { path, handle, summary };
  } catch (error) {
    noteTrap(error, path);
    throw error;
  }
}

/** Lists `added` in place of any older readings, and takes `removed` off the list. */
export function publish(added: Item[], removed: string[] = []): void {
  const next = new Map(byPath.peek());
  const stale = [...added.map(({ path }) => path), ...removed].flatMap(
    (path) => next.get(path) ?? [],
  );
  for (const path of removed) next.delete(path);
  for (const item of added) next.set(item.path, item);
  const place = items.peek().findIndex(({ path }) => path === selectedPath.peek());
  const before = selectedPath.peek() ?? "";
  // A character that is read after its atlas takes the stage from it.
  const heir = added.find(
    ({ path, summary }) => summary.atlases.includes(before) && !byPath.peek().has(path),
  );
  const wasOwned = heir && ownerOf(before);
  batch(() => {
    byPath.value = next;
    if (heir && !wasOwned) selectedPath.value = heir.path;
    if (!current.peek()) selectedPath.value = (items.peek()[place] ?? items.peek()[0])?.path;
  });
  setTimeout(() => stale.forEach(({ handle }) => handle.free()), FREE_DELAY);
}

export function optionsOf(path: string): Options {
  return options.get(path) ?? {};
}

/** Reads a listed sprite again, with other options if they are given. */
export async function reread(path: string, changed: Options = {}): Promise<void> {
  const wanted = { ...optionsOf(path), ...changed };
  options.set(path, wanted);
  const item = await readItem(path);
  if (options.get(path) === wanted && byPath.peek().has(path)) publish([item]);
  else item.handle.free();
}

/** Closes a sprite, and the images that no other uses. */
export function close(item: Item): void {
  const others = items.peek().filter((other) => other !== item);
  if (others.length === 0) return closeAll();
  const shared = new Set(others.flatMap(({ handle }) => handle.paths()));
  shared.delete(item.path);
  for (const path of item.handle.paths().filter((path) => !shared.has(path))) {
    project().store.delete(path);
    project().files.remove(path);
  }
  options.delete(item.path);
  publish([], [item.path]);
  for (const { path, summary } of others)
    if (summary.atlases.includes(item.path)) void reread(path);
}

export function closeAll(): void {
  progress.peek()?.cancel?.();
  publish([], [...byPath.peek().keys()]);
  options.clear();
  open?.free();
  open = undefined;
  setTimeout(forgetBitmaps);
}

/** Keeps the stored files, and forgets all that an earlier instance of the core read of them. */
export function restartLibrary(): void {
  const { store } = project();
  project().free();
  open = new Project(store);
  publish([], [...byPath.peek().keys()]);
}
