import type { Listing } from "#wasm";
import type { Project } from "./project";

/** What one path or source holds: a file, or all the files of a folder or a zip. */
export interface Tree {
  project: Project;
  listing: Listing;
  /** On a disk, where paths and links can lead anywhere: whether a file is among those given. */
  isGiven?: (path: string) => boolean;
}
