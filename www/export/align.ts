// Aligns a character in the core, for the page and the API alike.

import type { Alignment, Options } from "#wasm";
import type { Project } from "../core/project";
import { readImage } from "./run";

/** Proposes offsets for a character. `progress` hears from 0 to 1, and may throw to stop it. */
export async function proposeOffsets(
  project: Project,
  path: string,
  options: Options,
  progress: (share: number) => void | Promise<void>,
): Promise<Alignment> {
  (await project.open(path, { of: "everything" }, options)).free();
  return project.files.align(
    { path, options },
    {
      image: (image) => readImage(project, image),
      progress: async (share) => progress(share),
      write: () => Promise.resolve(),
    },
  );
}
