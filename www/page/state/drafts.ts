// Edited files: their bytes as saved and as they are now, and the one history of all edits.

import { EditHistory } from "#wasm";
import { batch, computed, signal } from "@preact/signals";
import { fromBlob } from "../../core/store";
import { project } from "./library";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Draft {
  /** What was opened or last saved. A new file has nothing. */
  readonly saved: Bytes | undefined;
  readonly bytes: Bytes;
}

let history: EditHistory | undefined;
/** What the last edit was part of, for as long as more can join it. */
let lastGesture: unknown;

export const drafts = signal<ReadonlyMap<string, Draft>>(new Map());
/** The files that undo and redo would change. */
export const steps = signal<[undo: string | null, redo: string | null]>([null, null]);
/** The paths of the files with unsaved changes. */
export const unsaved = computed(() => {
  const changed = [...drafts.value].filter(([, { saved, bytes }]) => !isSame(saved, bytes));
  return changed.map(([path]) => path);
});

export function isSame(a: Uint8Array | undefined, b: Uint8Array): boolean {
  return a?.length === b.length && a.every((byte, at) => byte === b[at]);
}

/** Gives a file new bytes. Edits that follow each other with one `gesture` are undone as one. */
export function commit(path: string, bytes: Bytes, gesture?: unknown): void {
  const before = drafts.peek().get(path)?.bytes ?? project().files.bytes(path);
  if (!before || isSame(before, bytes)) return;
  history ??= new EditHistory();
  const continues = gesture !== undefined && gesture === lastGesture;
  lastGesture = history.record(path, before, bytes, continues) ? gesture : undefined;
  put(path, { saved: before, ...drafts.peek().get(path), bytes });
}

/** Adds a file that is not saved anywhere yet. */
export function create(path: string, bytes: Bytes): void {
  put(path, { saved: undefined, bytes });
}

/** Undoes or redoes one step, and gives the path of the file that changed. */
export function travel(way: "undo" | "redo"): string | undefined {
  const path = steps.peek()[way === "undo" ? 0 : 1] ?? "";
  const draft = drafts.peek().get(path);
  const bytes = draft && history?.[way](draft.bytes);
  if (!bytes) return undefined;
  lastGesture = undefined;
  put(path, { ...draft, bytes });
  return path;
}

export function markSaved(path: string, saved: Bytes): void {
  const draft = drafts.peek().get(path);
  lastGesture = undefined;
  if (draft) drafts.value = new Map(drafts.peek()).set(path, { ...draft, saved });
}

/** Gives up the edits of a file that was closed or replaced. */
export function forgetEdits(path: string): void {
  if (!drafts.peek().has(path)) return;
  history?.forget(path);
  lastGesture = undefined;
  announce(new Map([...drafts.peek()].filter(([other]) => other !== path)));
}

/** The history is the core's, and does not outlive it. The edits do. */
export function forgetHistory(): void {
  history = lastGesture = undefined;
  announce(drafts.peek());
}

function put(path: string, draft: Draft): void {
  project().store.put(path, fromBlob(new Blob([draft.bytes])));
  project().setText(path, draft.bytes);
  announce(new Map(drafts.peek()).set(path, draft));
}

function announce(next: ReadonlyMap<string, Draft>): void {
  batch(() => {
    drafts.value = next;
    steps.value = history?.next() ?? [null, null];
  });
}
