// Lists a dropped folder.

import { fileKind } from "#wasm";
import type { Named } from "../core/store";

/** Every file in it, by its path from the folder's name on. `onFault` hears what cannot be listed. */
export async function* filesUnder(
  folder: FileSystemDirectoryEntry,
  onFault: (path: string, error: unknown) => void,
  path = folder.name,
): AsyncGenerator<Named> {
  const reader = folder.createReader();
  const next = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject)).catch(
      (error: unknown) => (onFault(path, error), []),
    );
  // Browsers give a folder's entries a hundred or so at a time.
  for (let entries = await next(); entries.length > 0; entries = await next()) {
    for (const entry of entries.filter(({ name }) => fileKind(name) !== "clutter")) {
      const inner = `${path}/${entry.name}`;
      const blob = () =>
        new Promise<Blob>((resolve, reject) =>
          (entry as FileSystemFileEntry).file(resolve, reject),
        );
      if (entry.isDirectory) yield* filesUnder(entry as FileSystemDirectoryEntry, onFault, inner);
      else yield [inner, { size: 0, blob }];
    }
  }
}

/** The same through a handle, for Chromium, which lists no entries for a page on a disk. */
export async function* filesUnderHandle(
  folder: FileSystemDirectoryHandle,
  onFault: (path: string, error: unknown) => void,
  path = folder.name,
): AsyncGenerator<Named> {
  try {
    for await (const [name, handle] of folder) {
      if (fileKind(name) === "clutter") continue;
      const inner = `${path}/${name}`;
      if (handle.kind === "directory") yield* filesUnderHandle(handle, onFault, inner);
      else yield [inner, { size: 0, blob: () => handle.getFile() }];
    }
  } catch (error) {
    onFault(path, error);
  }
}
