// Gathers what the core needs to tell a folder that is dropped again from another of its name.

import type { Arrival, Evidence } from "#wasm";
import type { Project } from "./project";
import type { Named, StoredFile } from "./store";

/** Files of one size are compared by this much of their start. */
const COMPARED_BYTES = 1 << 16;

/**
 * Starts a drop, and says where each part of it belongs. No file is added yet. `edited` are the
 * open files that may no longer be as they came.
 */
export async function sortDrop(
  project: Project,
  dropped: Named[],
  edited: string[],
): Promise<Arrival[]> {
  const names = dropped.map(([name]) => name);
  const byName = new Map(dropped);
  const evidence: Required<Evidence> = { same: [], different: [], unreadable: [], edited };
  for (const probe of project.files.dropProbes(names)) {
    const open = await project.store.find(probe.open);
    const before = open && (await sample(open));
    const file = probe.dropped === null ? undefined : byName.get(probe.dropped);
    const after = before && file && (await sample(file));
    if (open && !before) evidence.unreadable.push(probe.open);
    if (!before || !after) continue;
    const isSame =
      before.size === after.size && before.start.every((byte, at) => byte === after.start[at]);
    if (isSame) evidence.same.push(probe.open);
    else if (!edited.includes(probe.open)) evidence.different.push(probe.open);
  }
  return project.files.sortDrop(names, evidence);
}

/** A browser refuses to read a file that has changed on disk, or gone, since it was dropped. */
async function sample(file: StoredFile) {
  try {
    const blob = await file.blob();
    const start = new Uint8Array(await blob.slice(0, COMPARED_BYTES).arrayBuffer());
    return { size: blob.size, start };
  } catch {
    return undefined;
  }
}
