// Gives up on requests when the network has gone quiet.

import { SpriteError } from "./errors";

const PATIENCE = 30_000;

/** Requests queue behind one another, so progress in any of them counts for all. */
let lastProgress = 0;

/** Rejects if nothing at all arrives for too long. `name` is what is being fetched. */
export function unlessStalled<T>(arriving: Promise<T>, name = "the file"): Promise<T> {
  return new Promise((resolve, reject) => {
    const check = () => {
      const left = lastProgress + PATIENCE - performance.now();
      if (left > 0) return void (timer = setTimeout(check, left));
      const message = `The server sent nothing of ${name} for ${PATIENCE / 1000} seconds.`;
      reject(new SpriteError("network", message));
    };
    let timer = setTimeout(check, PATIENCE);
    const settled = () => ((lastProgress = performance.now()), clearTimeout(timer));
    arriving.finally(settled).then(resolve, reject);
  });
}

/** A response's body, however slowly it comes, unless it stops coming. */
export function bodyOf(response: Response, name?: string): Promise<Blob> {
  const watch = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, out) => ((lastProgress = performance.now()), out.enqueue(chunk)),
  });
  return unlessStalled(
    new Response(response.body?.pipeThrough(watch), { headers: response.headers }).blob(),
    name,
  );
}
