// Runs one comparison in the core, for the command line, the API and the page's worker alike.

import { Comparison, type DiffHost, type DiffSettings, type Options } from "#wasm";
import { openWhole } from "../core/check";
import { reasonOf } from "../core/errors";
import type { Tree } from "../core/tree";
import type { Sink } from "../export/run";

/** One version of the files. */
export interface Side extends Tree {
  reading?: Options;
}

/** The caller frees the result. `sink` takes the pictures, if `settings` ask for them. */
export function runDiff(
  [old, fresh]: [Side, Side],
  settings: DiffSettings,
  sink: Partial<Sink>,
): Promise<Comparison> {
  const host = ({ project, reading = {} }: Side): DiffHost => ({
    open: (path) => openWhole(project, path, reading),
    async image(path) {
      try {
        const file = await project.store.find(path);
        if (!file) throw new Error("the file is gone");
        return new Uint8Array(await (await file.blob()).arrayBuffer());
      } catch (error) {
        throw new Error(reasonOf(error), { cause: error });
      }
    },
    progress: async (share) => sink.progress?.(share),
    write: async (file, bytes) => sink.write?.(file, bytes),
  });
  return Comparison.run([old.listing, fresh.listing], host(old), host(fresh), settings);
}
