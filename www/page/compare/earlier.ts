// Keeps the files of the sprites that were shown, to compare with once they are dropped again.
//
// A browser refuses to read a dropped file after it has changed on disk, so the copy must be made
// before anyone knows that it will be wanted.

import { effect, signal, untracked } from "@preact/signals";
import { folderOf } from "../../core/paths";
import { oneAtATime } from "../../core/queue";
import { linked } from "../links";
import { downloaded } from "../live";
import { foldersOf, SAMPLES } from "../samples";
import { edits, library, type OpenSprite, roots, viewport, workspace } from "../workspace";
import { isSame } from "../workspace/edited-files";
import { inBackground } from "../workspace/traps";
import type { Replaced } from "./replaced";

/** The most that is kept of one sprite. */
export const MOST = { files: 1000, bytes: 64 << 20 };
/** Past this many bytes in all, the sprites that were shown longest ago are let go. */
const BUDGET = 160 << 20;

/** One file as it was on disk, without the edits made here. */
interface Copy {
  /** The same for as long as the file is. */
  origin: unknown;
  /** There is none for a file that was missing. */
  blob: Blob | undefined;
}

type Copies = Map<string, Copy>;

interface Kept {
  latest: Copies;
  /** As they were before they last changed. */
  earlier?: Replaced;
}

/** By the sprite's path, the one shown last at the end. */
const kept = signal<ReadonlyMap<string, Kept>>(new Map());
const enqueue = oneAtATime();

effect(() => {
  const sprite = library.selected;
  // Copying would delay the first frame.
  if (!sprite?.handle || viewport.state.isLoading || workspace.opener.isBusy) return;
  void edits.files;
  untracked(() => inBackground(keep(sprite)));
});

effect(() => {
  const { entries } = library;
  const open = [...kept.peek()].filter(([path]) => entries.has(path));
  if (open.length < kept.peek().size) kept.value = new Map(open);
});

/** A sprite's files as they were before they last changed on disk, if that was seen. */
export function earlierFiles(sprite: string): Replaced | undefined {
  return kept.value.get(sprite)?.earlier;
}

/** Brings the copies of a sprite's files up to date. */
export function keep(sprite: OpenSprite): Promise<void> {
  return enqueue(async () => {
    // A served image is not downloaded until it is shown.
    const used = sprite.handle?.paths().filter((path) => downloaded.get(path) !== false) ?? [];
    const paths = [...new Set([...used, ...sprite.summary.missing])];
    // Samples and links never change, and would have to be downloaded whole.
    const isRemote =
      linked.has(sprite.path) || SAMPLES.flatMap(foldersOf).includes(folderOf(sprite.path));
    if (isRemote || paths.length === 0 || paths.length > MOST.files) return;
    const before = kept.peek().get(sprite.path);
    // A file may have changed on disk already, or be too large.
    const latest = await copiesOf(paths).catch(() => undefined);
    if (!latest || !library.entries.has(sprite.path)) return;
    const hasChanged = before && (await differ(before.latest, latest));
    const all = new Map(kept.peek());
    all.delete(sprite.path);
    all.set(
      sprite.path,
      hasChanged
        ? { latest, earlier: blobsOf(before.latest) }
        : { ...before, latest: new Map([...(before?.latest ?? []), ...latest]) },
    );
    for (const path of all.keys())
      if (path !== sprite.path && bytesIn(all) > BUDGET) all.delete(path);
    kept.value = all;
  });
}

async function copiesOf(paths: string[]): Promise<Copies | undefined> {
  const [{ store }, copies] = [roots.project, new Map() as Copies];
  const known = [...kept.peek().values()].map(({ latest }) => latest);
  let bytes = 0;
  for (const path of paths) {
    const edited = edits.files.get(path);
    const origin = edited ? edited.saved : store.key(path);
    // Characters share their sheets.
    const shared = known.find((it) => it.has(path) && it.get(path)?.origin === origin)?.get(path);
    const read = async () =>
      edited ? edited.saved && new Blob([edited.saved]) : (await store.find(path))?.blob();
    const source = shared ? shared.blob : await read();
    if ((bytes += source?.size ?? 0) > MOST.bytes) return undefined;
    copies.set(path, shared ?? { origin, blob: source && new Blob([await source.arrayBuffer()]) });
  }
  return copies;
}

async function differ(before: Copies, after: Copies): Promise<boolean> {
  const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());
  for (const [path, { blob: old }] of before) {
    // An edit may have stopped using a file, which counts only if it is gone too.
    if (!after.has(path) && old && !roots.project.store.key(path)) return true;
    const fresh = after.has(path) ? after.get(path)?.blob : old;
    if (fresh === old) continue;
    if (!old || old.size !== fresh?.size) return true;
    if (!isSame(await bytesOf(old), await bytesOf(fresh))) return true;
  }
  return false;
}

function blobsOf(copies: Copies): Replaced {
  return new Map([...copies].map(([path, { blob }]) => [path, blob]));
}

function bytesIn(all: ReadonlyMap<string, Kept>): number {
  const versions = [...all.values()].flatMap(({ latest, earlier }) => [blobsOf(latest), earlier]);
  const blobs = new Set(versions.flatMap((files) => [...(files?.values() ?? [])]));
  return [...blobs].reduce((sum, blob) => sum + (blob?.size ?? 0), 0);
}
