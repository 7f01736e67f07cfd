// Holds a listing's latest reading, so that a large file which is shown straight away is read once.

import type { SpriteHandle } from "#wasm";

export class Spare {
  #held: { path: string; handle: SpriteHandle } | undefined;
  #isListing = false;

  /** Nothing is held outside this. */
  async during(listing: () => Promise<void>): Promise<void> {
    this.#isListing = true;
    try {
      await listing();
    } finally {
      this.#isListing = false;
      this.clear();
    }
  }

  /** Takes over a handle. After a cancel, readings may still end once the listing has. */
  put(path: string, handle: SpriteHandle): void {
    this.clear();
    if (this.#isListing) this.#held = { path, handle };
    else handle.free();
  }

  /** The reading of this file, if it is held and `isStale` says no. The caller frees it. */
  take(path: string, isStale: () => boolean): SpriteHandle | undefined {
    if (this.#held?.path !== path || isStale()) return undefined;
    const { handle } = this.#held;
    this.#held = undefined;
    return handle;
  }

  clear(): void {
    this.#held?.handle.free();
    this.#held = undefined;
  }
}
