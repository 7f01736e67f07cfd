// Notices traps in the core.

let listener: ((path: string | undefined) => void) | undefined;
/** One error may be caught in several places, the last of them after the recovery. */
const noted = new WeakSet<Error>();

/** `listen` is given the file that the core was busy with, if that is known. */
export function onTrap(listen: (path: string | undefined) => void): void {
  listener = listen;
}

/** Says whether an error is a trap, after which the core cannot be trusted. */
export function noteTrap(error: unknown, path?: string): boolean {
  const overflowed =
    error instanceof Error && /call stack size|too much recursion/.test(error.message);
  if (!(error instanceof WebAssembly.RuntimeError || overflowed)) return false;
  if (!noted.has(error)) listener?.(path);
  noted.add(error);
  return true;
}

/** For work that nobody waits for. Being cancelled or closed meanwhile is no error. */
export function inBackground(work: Promise<unknown>): void {
  void work.catch((error: unknown) => {
    if (!isCancellation(error) && !noteTrap(error)) throw error;
  });
}

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}
