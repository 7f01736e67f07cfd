// Where dropped files are on disk, so that they can be saved in place. Only Chromium allows it.

import type { StoredFile } from "../core/store";

type Permissions = Record<
  "queryPermission" | "requestPermission",
  (options: typeof WRITING) => Promise<PermissionState>
>;
type Handle = (FileSystemFileHandle | FileSystemDirectoryHandle) & Permissions;

const WRITING = { mode: "readwrite" } as const;
const browser = globalThis as { showDirectoryPicker?(options: typeof WRITING): Promise<Handle> };

/** One dropped file or folder. Permission to write covers all that is in it. */
export class Dropped {
  /** The folder's name, if it is one. */
  readonly folder: string | undefined;
  #handle: Promise<Handle | null> | undefined;

  /** Call it during the drop event. */
  static file(item: DataTransferItem) {
    const handle = handleOf(item);
    return handle && new Dropped(undefined, handle);
  }

  /**
   * A folder's handle is not taken from the drop. For Downloads or an application's data, Chromium
   * answers that with a dialog that blocks the page. So the user picks it on the first save.
   * Dropped files are exempt: see `ResolveDataTransferTokenWithFileType` in Chromium's source.
   */
  static folder(name: string) {
    return browser.showDirectoryPicker && new Dropped(name, undefined);
  }

  private constructor(folder: string | undefined, handle: Promise<Handle | null> | undefined) {
    this.folder = folder;
    this.#handle = handle;
  }

  async access(): Promise<"granted" | "ask" | "none"> {
    const handle = await this.#handle;
    if (handle === null) return "none";
    return (await handle?.queryPermission(WRITING)) === "granted" ? "granted" : "ask";
  }

  /** Call it soon after a click. Throws the reason if permission is not given. */
  async askForAccess(): Promise<void> {
    const handle = (await this.#handle) ?? (await this.#pickFolder());
    this.#handle = Promise.resolve(handle);
    const state = await handle.requestPermission(WRITING);
    if (state !== "granted") throw new Error("The browser was not allowed to change it.");
  }

  /** `steps` lead from the folder to the file. Throws if one of them has gone. */
  async fileAt(steps: string[], create: boolean): Promise<FileSystemFileHandle> {
    const handle = await this.#handle;
    if (!handle) throw new Error("The browser was not allowed to change it.");
    if (handle.kind === "file") return handle;
    let folder: FileSystemDirectoryHandle = handle;
    for (const step of steps.slice(0, -1))
      folder = await folder.getDirectoryHandle(step, { create });
    return folder.getFileHandle(steps.at(-1) ?? "", { create });
  }

  async #pickFolder(): Promise<Handle> {
    const picked = await browser.showDirectoryPicker?.(WRITING).catch(() => undefined);
    if (!picked) {
      throw new Error("No folder was chosen. Browsers do not allow some, such as Downloads.");
    }
    if (picked.name === this.folder) return picked;
    throw new Error(`You chose the folder ${picked.name}, but the file is in ${this.folder}.`);
  }
}

/** `path` starts with the dropped file's or folder's own name, and is spelt as on disk. */
interface Place {
  dropped: Dropped;
  path: string;
}

const ofFile = new WeakMap<StoredFile, Place>();
const ofPath = new Map<string, Place>();

export function onDisk(file: StoredFile, dropped: Dropped | undefined, path: string): StoredFile {
  if (dropped) ofFile.set(file, { dropped, path });
  return file;
}

/** Notes that `path` now holds `file`, and so is saved wherever that came from. */
export function notePlace(path: string, file: StoredFile): void {
  const place = ofFile.get(file);
  if (place) ofPath.set(path, place);
  else ofPath.delete(path);
}

export function forgetPlace(path: string): void {
  ofPath.delete(path);
}

/** Has a new file saved beside another or in a folder above it, if that came in a folder. */
export function placeBeside(path: string, name: string, sibling?: string): void {
  const place = ofPath.get(sibling ?? "");
  const depth = (text = "") => text.split("/").length;
  const above = Math.max(0, depth(sibling) - (depth(path) - depth(name) + 1));
  const folder = place?.path
    .split("/")
    .slice(0, -1 - above)
    .join("/");
  if (place && folder) ofPath.set(path, { dropped: place.dropped, path: `${folder}/${name}` });
  else ofPath.delete(path);
}

/** A file's path on disk, from the name of the dropped folder that it came in. */
export function placeInFolder(path: string): string | null {
  const place = ofPath.get(path);
  return place?.dropped.folder === undefined ? null : place.path;
}

/** What was dropped to give this file. */
export function droppedFor(path: string): Dropped | undefined {
  return ofPath.get(path)?.dropped;
}

/** The handle of a dropped file. Throws if the file or its folder has gone. */
export async function fileHandle(path: string, create: boolean): Promise<FileSystemFileHandle> {
  const place = ofPath.get(path);
  if (!place) throw new Error("It has been closed.");
  return place.dropped.fileAt(place.path.split("/").slice(1), create);
}

/** A dropped item's handle, in a browser that has them. Call it during the drop event. */
export function handleOf(
  item: DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle | null> },
) {
  return isSecureContext ? item.getAsFileSystemHandle?.().catch(() => null) : undefined;
}
