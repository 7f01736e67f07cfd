// What the screen and the user's system ask of the page.

import { type ReadonlySignal, signal } from "@preact/signals";

/** A phone, upright or on its side, or a small window. The styles use the same query. */
export const narrow = matches("(max-width: 860px), (max-height: 500px)");
export const reducedMotion = matches("(prefers-reduced-motion: reduce)");

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const result = signal(list.matches);
  list.addEventListener("change", () => (result.value = list.matches));
  return result;
}
