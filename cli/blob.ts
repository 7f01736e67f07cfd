// A file on disk as a Blob.

import { closeSync, openAsBlob, openSync, readFileSync, readSync } from "node:fs";

/** A larger file is read piece by piece, as most of it may never be wanted. */
const SMALL_BYTES = 1 << 20;
/** Node's own Blob counts in 32 bits, so it gives a larger file the wrong size. */
const HUGE_BYTES = 2 ** 32;

/** It may hold only the first `enough` bytes. */
export async function openBlob(path: string, size: number, enough = size): Promise<Blob> {
  if (enough < Math.min(size, SMALL_BYTES)) return readPart(path, 0, enough);
  if (size < SMALL_BYTES) return new Blob([readFileSync(path)]);
  return size < HUGE_BYTES ? openAsBlob(path) : hugeBlob(path, size);
}

/** Only `size` and `slice` work, as the whole would not fit in memory. */
function hugeBlob(path: string, size: number): Blob {
  const slice = (start = 0, end = size) => readPart(path, start, Math.min(end, size));
  return { size, slice } as Blob;
}

function readPart(path: string, start: number, end: number): Blob {
  const bytes = new Uint8Array(Math.max(0, end - start));
  const file = openSync(path, "r");
  try {
    return new Blob([bytes.subarray(0, readSync(file, bytes, { position: start }))]);
  } finally {
    closeSync(file);
  }
}
