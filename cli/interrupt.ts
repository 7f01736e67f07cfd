// Cleans up when the program is stopped.

import { setImmediate } from "node:timers/promises";

/** Ctrl+C, `kill`, a closed terminal, and Ctrl+Break on Windows. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const;

/**
 * Calls `cleanUp` if the program is stopped before the returned function is called.
 *
 * Node handles a signal only between turns of its event loop, so long work must call
 * `allowInterrupt` meanwhile. With no listener, a signal stops the program at once.
 */
export function onInterrupt(cleanUp: () => void): () => Promise<void> {
  const remove = () => {
    process.off("exit", cleanUp);
    for (const signal of SIGNALS) process.off(signal, stop);
  };
  const stop = (signal: NodeJS.Signals) => {
    cleanUp();
    remove();
    // A shell stops its own script only if the program died of the signal. Windows can send few.
    process.kill(process.pid, process.platform === "win32" ? "SIGINT" : signal);
  };
  process.on("exit", cleanUp);
  for (const signal of SIGNALS) process.on(signal, stop);
  // A signal that is still waiting would be lost with its listener.
  return () => allowInterrupt().then(remove);
}

/** Lets Node handle any signal that is waiting. */
export async function allowInterrupt(): Promise<void> {
  // The first may resolve before the event loop has polled again.
  await setImmediate();
  await setImmediate();
}
