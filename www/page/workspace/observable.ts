// Plain values that components can watch.

import { batch, type Signal, signal } from "@preact/signals";

export type Observable<T> = Readonly<T> & { set(changes: Partial<T>): void };

/** Keeps each property of `initial` in a read-only signal of its own. */
export function observable<T extends object>(initial: T): Observable<T> {
  const signals: Record<string, Signal<unknown>> = {};
  const set = (changes: Partial<T>) =>
    batch(() => {
      for (const [key, value] of Object.entries(changes)) {
        if (signals[key]) signals[key].value = value;
      }
    });
  const result = { set };
  for (const [key, value] of Object.entries(initial)) {
    const own = (signals[key] = signal<unknown>(value));
    Object.defineProperty(result, key, { get: () => own.value });
  }
  return result as Observable<T>;
}
