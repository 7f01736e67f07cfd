// Keeps a draft of each file with unsaved edits, for as long as it has them.

import { effect } from "@preact/signals";
import { reasonOf } from "../../core/errors";
import { oneAtATime } from "../../core/queue";
import { edits, library, roots, status, workspace } from "../workspace";
import type { EditedFile } from "../workspace/edited-files";
import { noteTrap } from "../workspace/traps";
import { deleteDraft, putDraft, putFiles } from "./database";
import { type NeededFile, newId, VERSION } from "./format";
import { claim } from "./locks";
import { describe, storedBytes } from "./origins";

/** Milliseconds from a change to its being stored. */
const DELAY = 500;
/** The most that is kept of the images and other files that one draft needs. */
const MOST_NEEDED_BYTES = 64 << 20;
/** Needed files are stored together until they come to this. */
const BATCH_BYTES = 4 << 20;

interface Kept {
  id: string;
  lock: Promise<(() => void) | undefined>;
  sprite: string;
  /** The versions that were last stored, of the file and its companions. */
  stored?: EditedFile[];
  /** The needed files that were looked at: what stands for each one's content, and its size. */
  needed: Map<string, { version: unknown; size: number }>;
}

/** By path. */
const kept = new Map<string, Kept>();
const enqueue = oneAtATime();
let timer: ReturnType<typeof setTimeout> | undefined;
/** The last message, which is not repeated while the cause lasts. */
let failure: string | undefined;

export function keepDrafts(): void {
  effect(() => {
    // Images that are added later are needed too.
    void [edits.files, library.entries, library.selected?.handle];
    timer ??= setTimeout(() => void flush(), DELAY);
  });
  const leave = () => (workspace.typing.commit(), void flush());
  // A phone may discard a hidden tab without another event.
  document.addEventListener("visibilitychange", leave);
  addEventListener("beforeunload", leave);
  addEventListener("pagehide", leave);
}

/** Goes on with a draft that was restored to `path`, and whose lock this tab now holds. */
export function adopt(path: string, sprite: string, id: string, release: () => void): void {
  const replaced = kept.get(path);
  kept.set(path, { id, lock: Promise.resolve(release), sprite, needed: new Map() });
  if (replaced) remove(replaced).catch(report);
}

export function isKept(id: string): boolean {
  return [...kept.values()].some((draft) => draft.id === id);
}

/** Brings the stored drafts up to date, with the files that they need. Says whether that worked. */
export async function flush(): Promise<boolean> {
  clearTimeout(timer);
  timer = undefined;
  try {
    const owners = new Set(edits.unsaved.map(ownerOf));
    const unsaved = [...edits.files].filter(([path, file]) => !file.isAttached && owners.has(path));
    const ended = [...kept].filter(([path]) => !owners.has(path));
    for (const [path] of ended) kept.delete(path);
    await Promise.all([
      ...ended.map(([, draft]) => remove(draft)),
      ...unsaved.map(([path, file]) => store(path, file)),
    ]);
  } catch (error) {
    report(error);
    return false;
  }
  try {
    for (const [path, draft] of kept) await enqueue(() => storeNeeded(path, draft));
    if (kept.size > 0) failure = undefined;
    return true;
  } catch (error) {
    report(error, "Your edits are kept in this browser, but their images are not");
    return false;
  }
}

/** The file in whose draft an edited file is kept. */
function ownerOf(path: string): string {
  const owner = edits.files.get(path)?.owner;
  return owner !== undefined && edits.files.has(owner) ? ownerOf(owner) : path;
}

async function store(path: string, file: EditedFile): Promise<void> {
  const draft = kept.get(path) ?? begin(path);
  const others = edits.changed.filter(([other]) => other !== path && ownerOf(other) === path);
  const versions = [file, ...others.map(([, other]) => other)];
  const { stored = [] } = draft;
  if (stored.length === versions.length && stored.every((it, at) => it === versions[at])) return;
  kept.set(path, draft);
  draft.stored = versions;
  const companions = others.map(([path, { saved, bytes }]) => ({
    ...describe(path, bytes),
    original: saved ?? null,
  }));
  if (library.selected?.summary.texts.includes(path)) draft.sprite = library.selected.path;
  const attached = edits.changed
    .filter(([image, { isAttached }]) => isAttached && edits.usersOf(image).includes(path))
    .map(([path, { bytes }]) => ({ path, bytes }));
  const { id, sprite } = draft;
  const own = { id, sprite, time: Date.now(), original: file.saved ?? null, attached };
  try {
    await putDraft({ version: VERSION, ...own, companions, ...describe(path, file.bytes) });
  } catch (error) {
    draft.stored = undefined;
    throw error;
  }
}

function begin(path: string): Kept {
  const id = newId();
  return { id, lock: claim(id), sprite: library.userOf(path) ?? path, needed: new Map() };
}

async function remove({ id, lock }: Kept): Promise<void> {
  await deleteDraft(id);
  (await lock)?.();
}

/** A file that is no longer used stays, since an undo or a fix to broken text may need it again. */
async function storeNeeded(path: string, draft: Kept): Promise<void> {
  const isOver = () => kept.get(path) !== draft;
  if (isOver()) return;
  const { id, sprite, needed } = draft;
  const shown = library.at(sprite)?.handle?.paths() ?? [];
  const wanted = new Set([sprite, ...shown, ...roots.catalogue.uses(sprite)]);
  wanted.delete(path);
  let room = [...needed.values()].reduce((left, { size }) => left - size, MOST_NEEDED_BYTES);
  let batch: NeededFile[] = [];
  let batchBytes = 0;
  const put = async () => {
    if (batch.length > 0 && !isOver()) await putFiles(batch);
    [batch, batchBytes] = [[], 0];
  };
  for (const other of wanted) {
    const version = edits.files.get(other)?.saved ?? roots.project.store.key(other);
    const before = needed.get(other);
    if (version === "" || before?.version === version) continue;
    room += before?.size ?? 0;
    const bytes = await storedBytes(other, room);
    if (isOver()) return;
    // One that fails to be stored is not tried again at every keystroke.
    needed.set(other, { version, size: bytes?.length ?? 0 });
    if (!bytes) continue;
    batch.push({ draft: id, ...describe(other, bytes) });
    [room, batchBytes] = [room - bytes.length, batchBytes + bytes.length];
    if (batchBytes > BATCH_BYTES) await put();
  }
  await put();
}

function report(error: unknown, what = "Your edits cannot be kept in this browser"): void {
  if (noteTrap(error)) return;
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const why = isFull ? "its storage is full" : `its storage failed (${reasonOf(error)})`;
  if (failure !== what) status.warn(`${what}, as ${why}. Save before you leave the page.`);
  failure = what;
}
