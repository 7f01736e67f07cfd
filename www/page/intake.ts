// Turns what the user drops, pastes or picks into named files.

import { fileKind } from "#wasm";
import { reasonOf } from "../core/errors";
import { fromBlob, type Named } from "../core/store";
import { filesUnder, filesUnderHandle } from "./folders";
import { Dropped, handleOf, onDisk } from "./handles";
import { offerFirstLook } from "./start/first-look";
import { status } from "./workspace";
import { yieldToBrowser, shouldYield } from "./yield";
import { counted } from "./words";

/** The files from a file input. Those of a picked folder keep their paths. */
export function picked(files: File[]): AsyncGenerator<Named> {
  offerFirstLook(files);
  return (async function* () {
    for (const file of files) {
      if (file.webkitRelativePath) yield [file.webkitRelativePath, fromBlob(file)] as const;
      else yield* loose(file);
    }
  })();
}

/** The files and folders of a drop or a paste. Call it during the event, which empties after. */
export function transferred(data: DataTransfer): AsyncGenerator<Named> {
  const items = [...data.items].filter((item) => item.kind === "file");
  const taken = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    const folder = entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : undefined;
    const dropped = folder ? Dropped.folder(folder.name) : Dropped.file(item);
    const handle = folder && location.protocol === "file:" ? handleOf(item) : undefined;
    return { folder, handle, file: item.getAsFile(), dropped };
  });
  offerFirstLook(taken.flatMap(({ folder, file }) => folder ?? file ?? []));
  return (async function* () {
    for (const { folder, handle, file, dropped } of taken) {
      if (folder) yield* walk(folder, await handle, dropped);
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
  handle: FileSystemFileHandle | FileSystemDirectoryHandle | null | undefined,
  dropped?: Dropped,
): AsyncGenerator<Named> {
  const warn = (path: string, error: unknown) =>
    status.warn(`The folder ${path} could not be read: ${reasonOf(error)}`);
  const files =
    handle?.kind === "directory" ? filesUnderHandle(handle, warn) : filesUnder(folder, warn);
  for await (const [path, file] of files) yield [path, onDisk(file, dropped, path)];
}
