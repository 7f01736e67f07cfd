// Opens files that a screen has made. Import this from code that is loaded on demand.

import { batch } from "@preact/signals";
import { fileName, folderOf } from "../../core/paths";
import { placeBeside } from "../handles";
import { edits, layout, library, roots, workspace } from ".";
import type { Bytes } from "./edited-files";

export interface Made {
  files: { path: string; bytes: Bytes }[];
  /** The path, among those, of the file to show. The others are kept in its draft. */
  main: string;
  /** What to call the new root that they go in. A name that is taken gets a number. */
  folder?: string;
  /** In place of a new root, an open file in whose folder they go, and are saved. */
  beside?: string;
  /** With `beside`, a folder above that file in which they go. */
  within?: string;
}

/** Adds the files as unsaved ones, and shows the main one. Gives its path among the open files. */
export async function openMade({
  files,
  main,
  folder = "new",
  beside,
  within,
}: Made): Promise<string> {
  const top = beside === undefined ? unusedRoot(folder) : (within ?? folderOf(beside));
  const pathOf = (inner: string) => (top ? `${top}/${inner}` : inner).normalize();
  // Windows and macOS take names that differ only in letter case as the same.
  const open = new Set(roots.project.store.paths().map((path) => path.toLowerCase()));
  const taken = files.find(({ path }) => open.has(pathOf(path).toLowerCase()));
  if (taken) throw new Error(`${fileName(taken.path)} is already open`);
  workspace.typing.commit();
  batch(() => {
    if (beside === undefined) roots.put(top, [], { loose: false, keep: [] });
    for (const { path, bytes } of files) {
      edits.create(pathOf(path), bytes, path === main ? undefined : pathOf(main));
      placeBeside(pathOf(path), path, beside);
    }
  });
  await library.catchUp();
  await workspace.select(pathOf(main));
  layout.set({ showsSamples: false, showsGrid: false, search: "", showsOnlyProblems: false });
  return pathOf(main);
}

function unusedRoot(wanted: string): string {
  const taken = new Set(roots.list.map(({ path }) => path.toLowerCase()));
  let name = wanted.normalize();
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted} (${number})`;
  return name.normalize();
}
