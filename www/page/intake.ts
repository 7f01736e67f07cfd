// Turns what the user drops, pastes or picks into named files.

import { fileKind } from "#wasm";
import { reasonOf } from "../core/errors";
import { fromBlob, type Named } from "../core/store";
import { Dropped, onDisk } from "./handles";
import { status } from "./workspace";
import { yieldToBrowser, shouldYield } from "./yield";
import { counted } from "./words";

/** The files from a file input. Those of a picked folder keep their paths. */
export async function* picked(files: File[]): AsyncGenerator<Named> {
  for (const file of files) {
    if (file.webkitRelativePath) yield [file.webkitRelativePath, fromBlob(file)];
    else yield* loose(file);
  }
}

/** The files and folders of a drop or a paste. Call it during the event, which empties after. */
export function transferred(data: DataTransfer): AsyncGenerator<Named> {
  const items = [...data.items].filter((item) => item.kind === "file");
  const taken = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    const dropped = entry?.isDirectory ? Dropped.folder(entry.name) : Dropped.file(item);
    return { entry, file: item.getAsFile(), dropped };
  });
  return (async function* () {
    for (const { entry, file, dropped } of taken) {
      if (entry?.isDirectory) yield* walk(entry as FileSystemDirectoryEntry, entry.name, dropped);
      else if (file) yield* loose(file, dropped);
    }
  })();
}

/** A file that came by itself. A zip is opened like a folder. */
async function* loose(file: File, dropped?: Dropped): AsyncGenerator<Named> {
  if (fileKind(file.name) !== "zip") {
    yield [file.name, onDisk(fromBlob(file), dropped, file.name)];
    return;
  }
  try {
    const { unzip } = await import("../core/zip");
    // Listed whole first, so that a zip which is refused adds nothing.
    const entries: Named[] = [];
    for await (const entry of unzip(file, file.name)) {
      entries.push(entry);
      if (!shouldYield()) continue;
      status.setProgress({ label: `Found ${counted(entries.length, "file")}` });
      await yieldToBrowser();
    }
    yield* entries;
  } catch (error) {
    status.warn(`${file.name} was not opened: ${reasonOf(error)}.`);
  }
}

async function* walk(
  folder: FileSystemDirectoryEntry,
  path: string,
  dropped?: Dropped,
): AsyncGenerator<Named> {
  const reader = folder.createReader();
  const next = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject)).catch(
      (error: unknown) => (
        status.warn(`The folder ${path} could not be read: ${reasonOf(error)}`),
        []
      ),
    );
  // Browsers give a folder's entries a hundred or so at a time.
  for (let entries = await next(); entries.length > 0; entries = await next()) {
    for (const entry of entries.filter(({ name }) => fileKind(name) !== "clutter")) {
      const inner = `${path}/${entry.name}`;
      const blob = () =>
        new Promise<Blob>((resolve, reject) =>
          (entry as FileSystemFileEntry).file(resolve, reject),
        );
      if (entry.isDirectory) yield* walk(entry as FileSystemDirectoryEntry, inner, dropped);
      else yield [inner, onDisk({ size: 0, blob }, dropped, inner)];
    }
  }
}
