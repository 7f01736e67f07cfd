// The handles that some browsers give for dropped files, through which they are saved in place.

import type { StoredFile } from "../core/store";

/** The handle of one dropped file or folder. */
export type Root = Promise<(FileSystemHandle & Permissions) | null>;

type Permissions = Record<
  "queryPermission" | "requestPermission",
  (options: { mode: "readwrite" }) => Promise<PermissionState>
>;

/** `path` starts with the root's own name, and is spelt as on disk. */
interface Place {
  root: Root;
  path: string;
}

const ofFile = new WeakMap<StoredFile, Place>();
const ofPath = new Map<string, Place>();

/** Call it during the drop event. Only Chromium has this so far. */
export function handleOf(item: DataTransferItem & { getAsFileSystemHandle?(): Root }) {
  return isSecureContext ? item.getAsFileSystemHandle?.().catch(() => null) : undefined;
}

export function onDisk(file: StoredFile, root: Root | undefined, path: string): StoredFile {
  if (root) ofFile.set(file, { root, path });
  return file;
}

/** Notes that `path` now holds `file`, and so is saved wherever that came from. */
export function notePlace(path: string, file: StoredFile): void {
  const place = ofFile.get(file);
  if (place) ofPath.set(path, place);
  else ofPath.delete(path);
}

/** Has a new file saved beside another, if that came in a folder. */
export function placeBeside(path: string, name: string, sibling?: string): void {
  const place = ofPath.get(sibling ?? "");
  const folder = place?.path.replace(/[^/]*$/, "");
  if (place && folder) ofPath.set(path, { root: place.root, path: folder + name });
  else ofPath.delete(path);
}

/** The handle of what was dropped to give this file. Leave to write covers all that is in it. */
export function rootOf(path: string): Root | undefined {
  return ofPath.get(path)?.root;
}

/** The handle of a file that has a root. Throws if the file or its folder has gone. */
export async function fileHandle(path: string, create: boolean): Promise<FileSystemFileHandle> {
  const place = ofPath.get(path);
  const root = await place?.root;
  if (root instanceof FileSystemFileHandle) return root;
  const steps = place?.path.split("/").slice(1) ?? [];
  const name = steps.pop() ?? "";
  let folder = root as FileSystemHandle as FileSystemDirectoryHandle;
  for (const step of steps) folder = await folder.getDirectoryHandle(step);
  return folder.getFileHandle(name, { create });
}
