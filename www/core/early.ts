// Decodes a sheet ahead of the core's asking, since that is most of the wait for a first frame.

import { decodeBitmap, headOf, isPng } from "./bitmap";
import { type Scope, Shared } from "./scope";
import type { StoredFile } from "./store";

/** A larger image waits for the core, which applies the limits. */
const MOST_PIXELS = 8192 ** 2;
const MOST_BYTES = 32 << 20;

const decodings = new Shared<void>();
/** By key. It is null until decoding begins, and gone once it is taken. */
const untaken = new Map<string, Promise<ImageBitmap> | null>();

/** Decodes `file` if it is a PNG. Unless it is taken first, it is closed along with `scope`. */
export function decodeEarly(key: string, file: Promise<StoredFile>, scope: Scope): void {
  const begin = async (own: Scope) => {
    untaken.set(key, null);
    own.defer(() => void takeDecoded(key)?.then((bitmap) => bitmap.close(), ignore));
    const found = await file;
    if (found.size > MOST_BYTES) return;
    const blob = await found.blob();
    const head = await headOf(blob);
    if (!isPng(head) || head.getUint32(16) * head.getUint32(20) > MOST_PIXELS || !untaken.has(key))
      return;
    const decoding = decodeBitmap(blob, undefined, head);
    decoding.catch(ignore);
    untaken.set(key, decoding);
  };
  // What goes wrong is found again, and told, if the core does ask for the image.
  file.catch(ignore);
  decodings.take(key, scope, begin).catch(ignore);
}

/** The image, if its decoding has begun. The caller then owns it. */
export function takeDecoded(key: string): Promise<ImageBitmap> | undefined {
  const decoding = untaken.get(key);
  untaken.delete(key);
  return decoding ?? undefined;
}

function ignore(): void {}
