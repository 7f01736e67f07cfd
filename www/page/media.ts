// What the screen and the user's system ask of the page.

import { type ReadonlySignal, signal } from "@preact/signals";

export const narrow = matches("(max-width: 860px)");
export const reducedMotion = matches("(prefers-reduced-motion: reduce)");

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const result = signal(list.matches);
  list.addEventListener("change", () => (result.value = list.matches));
  return result;
}
