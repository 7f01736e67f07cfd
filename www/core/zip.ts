// Lists a zip's files, each unpacked only when it is read. Import it on demand: it is large.

import { byteLimits } from "#wasm";
import { BlobWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { BlockReader } from "./blocks";
import { reasonOf } from "./errors";
import { oneAtATime } from "./queue";
import type { Named } from "./store";

/** The files of a zip, under `folder`. Throws if it is broken or unpacks past the limit. */
export async function* unzip(zip: Blob, folder: string): AsyncGenerator<Named> {
  const reader = new ZipReader(new BlockReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    // Names are never used to write a file, and are tidied below.
    filenameValidation: "tolerant",
  });
  // Unpacked all at once, a first frame would wait for the rest.
  const enqueue = oneAtATime();
  const limit = byteLimits().unpacked;
  let total = 0;
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.directory) continue;
      total += entry.uncompressedSize;
      if (total > limit) break;
      const steps = entry.filename.split(/[/\\]/).filter((step) => !/^\.{0,2}$/.test(step));
      const blob = () => enqueue(() => entry.getData<Blob>(new BlobWriter()));
      yield [[folder, ...steps].join("/"), { size: entry.uncompressedSize, blob }];
    }
  } catch (error) {
    throw new Error(`it is not a zip, or is damaged (${reasonOf(error)})`, { cause: error });
  }
  if (total > limit) throw new Error(`it unpacks to more than the limit of ${limit / 2 ** 30} GB`);
}
