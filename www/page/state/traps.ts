// Hears of traps in the core, and keeps count of the files that it was busy with.

import { signal } from "@preact/signals";

/** The last trap, until the page has recovered from it. */
export const trap = signal<{ path: string | undefined }>();

/** Says whether an error is a trap, after which the core cannot be trusted. */
export function noteTrap(error: unknown, path?: string): boolean {
  const overflowed =
    error instanceof Error && /call stack size|too much recursion/.test(error.message);
  if (!(error instanceof WebAssembly.RuntimeError || overflowed)) return false;
  // One trap leads to others, so the first names the cause.
  trap.value ??= { path };
  return true;
}
