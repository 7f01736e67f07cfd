// Where the open files came from, in terms that outlast the tab.

import { effect } from "@preact/signals";
import { placeInFolder } from "../handles";
import { edits, roots } from "../workspace";
import type { Bytes } from "../workspace/edited-files";
import { newId, type StoredFile } from "./format";

/** By the path of each open root. Two mods can have one name, so the path cannot serve. */
export const rootIds = new Map<string, string>();

effect(() => {
  const open = new Set(roots.list.map(({ path }) => path));
  for (const path of rootIds.keys()) if (!open.has(path)) rootIds.delete(path);
});

export function describe(path: string, bytes: Bytes): StoredFile {
  const root = roots.project.files.rootOf(path);
  const { loose = root === "", isGame = false } = roots.list.find((it) => it.path === root) ?? {};
  const id = rootIds.get(root) ?? newId();
  rootIds.set(root, id);
  return { path, root: { id, path: root, loose, isGame }, place: placeInFolder(path), bytes };
}

/** An open file as it is stored in its place, without any edits. Nothing if it cannot be read. */
export async function storedBytes(path: string, most = Infinity): Promise<Bytes | undefined> {
  const edited = edits.files.get(path);
  if (edited) return edited.saved;
  try {
    const file = await roots.project.store.find(path);
    const blob = file && file.size <= most ? await file.blob() : undefined;
    return blob && blob.size <= most ? new Uint8Array(await blob.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}
