// The page shows before its core has arrived. Whatever calls the core waits for one of these.

import { type ReadonlySignal, signal } from "@preact/signals";

const isReady = signal(false);
let resolve = () => {};

export const isCoreReady: ReadonlySignal<boolean> = isReady;
export const coreReady = new Promise<void>((settle) => (resolve = settle));

export function announceCore(): void {
  isReady.value = true;
  resolve();
}
