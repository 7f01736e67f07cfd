// Swaps a WebAssembly instance that has trapped for a new one.

import * as core from "#wasm";

interface Handle {
  free: (this: Handle) => void;
  /** The instance that made it, counted from 0 by wasm-bindgen's glue. */
  __wbg_inst: number;
}

let instance = 0;

// The glue refuses every call on a handle of an earlier instance but `free`, which would spoil
// the new one's memory.
for (const value of Object.values(core)) {
  const prototype = (value as { prototype?: Partial<Handle> }).prototype;
  const free = prototype?.free;
  if (!free) continue;
  prototype.free = function () {
    if (this.__wbg_inst === instance) free.call(this);
  };
}

/** `letGo` drops what holds the old instance's handles. Freeing those does nothing. */
export function restartCore(letGo: () => void): void {
  instance += 1;
  try {
    letGo();
  } finally {
    core.__wbg_reset_state();
  }
}
