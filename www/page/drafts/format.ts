// What is stored for a draft. Every later release must read it: see docs/drafts.md.

import type { Bytes } from "../workspace/edited-files";

export const VERSION = 1;

/** The drop, zip or link that a file came in. */
export interface StoredRoot {
  /** The same in all drafts that were made in one root. */
  id: string;
  path: string;
  loose: boolean;
  isGame: boolean;
}

export interface StoredFile {
  /** It starts with its root's path. */
  path: string;
  root: StoredRoot;
  /** Its path on disk, from the name of the folder that was dropped. Null if it came otherwise. */
  place: string | null;
  bytes: Bytes;
}

/** One text file with unsaved edits. */
export interface Draft extends StoredFile {
  version: typeof VERSION;
  id: string;
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
  /** The path of the sprite that was being edited, which may be a character that uses this file. */
  sprite: string;
  /** The file as it was opened or last saved. Null for a new sprite. */
  original: Bytes | null;
  /** The images that were copied beside it, and are not saved yet. */
  attached: { path: string; bytes: Bytes }[];
  /** The files that were made or changed with it, such as an atlas's sheet. */
  companions?: (StoredFile & { original: Bytes | null })[];
}

/** An unchanged file that a draft's sprite needs. */
export interface NeededFile extends StoredFile {
  /** The draft's id. */
  draft: string;
}

export function newId(): string {
  // `randomUUID` is missing on a plain http address.
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
