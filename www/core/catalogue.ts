// Reads what a catalogue has yet to hear of.

import type { Catalogue, Options } from "#wasm";
import type { Project } from "./project";

const READS_AT_ONCE = 6;

/** One file that has been read and recorded. */
export interface Progress {
  path: string;
  done: number;
  total: number;
}

/**
 * Records each pending file in the catalogue's order, until none is left. No sprite is kept.
 * Leaving the loop stops the work, and the rest stays pending.
 */
export async function* readPending(
  project: Project,
  catalogue: Catalogue,
  optionsOf: (path: string) => Options = () => ({}),
): AsyncGenerator<Progress> {
  const start = (path: string) => {
    const reading = project.open(path, { of: "outline" }, optionsOf(path));
    // It is awaited only when its turn comes.
    reading.catch(() => undefined);
    return reading;
  };
  let done = 0;
  for (let paths = catalogue.pending(); paths.length > 0; paths = catalogue.pending()) {
    const total = done + paths.length;
    const ahead = paths.slice(0, READS_AT_ONCE).map(start);
    try {
      for (const [index, path] of paths.entries()) {
        const sprite = await ahead.shift();
        const next = paths[index + READS_AT_ONCE];
        if (next !== undefined) ahead.push(start(next));
        try {
          if (sprite) catalogue.record(sprite);
        } finally {
          sprite?.free();
        }
        yield { path, done: ++done, total };
      }
    } finally {
      for (const reading of ahead) reading.then((sprite) => sprite.free()).catch(() => undefined);
    }
  }
}
