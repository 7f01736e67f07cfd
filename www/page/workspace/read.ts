// Reads a sprite for the page.

import type { Options, SpriteHandle, Summary } from "#wasm";
import fontUrl from "@fontsource/anonymous-pro/files/anonymous-pro-latin-700-normal.woff2?url";
import { loadCellFont } from "../../core/font";
import type { Project } from "../../core/project";
import { noteTrap } from "./traps";

/** A sprite as its files were at one moment. */
export interface Version {
  readonly path: string;
  readonly handle: SpriteHandle;
  readonly summary: Summary;
}

/** The caller frees the handle. `read` is one that has just been read, to save doing it again. */
export async function readVersion(
  project: Project,
  path: string,
  options?: Options,
  read?: SpriteHandle,
): Promise<Version> {
  try {
    const handle = read ?? (await project.open(path, { of: "outline" }, options));
    const summary = handle.summary();
    if (summary.isText) await loadCellFont(fontUrl);
    return { path, handle, summary };
  } catch (error) {
    noteTrap(error, path);
    throw error;
  }
}
