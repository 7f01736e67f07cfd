// Which parts of the page are showing.

import type { Place } from "#wasm";
import { type ReadonlySignal, signal } from "@preact/signals";

export type Tab = "Library" | "Details" | "Edit" | "Problems" | "Source" | "Sheet";

export const narrow = matches("(max-width: 860px)");
export const reducedMotion = matches("(prefers-reduced-motion: reduce)");
export const tab = signal<Tab>(narrow.value ? "Library" : "Details");
export const showsSamples = signal(false);
export const showsHelp = signal(false);
/** Whether the stage gives way to all the animations playing together. */
export const showsGrid = signal(false);
/** The line that the source view was last sent to. */
export const sourcePlace = signal<Place>();

export function goToSource(place: Place): void {
  sourcePlace.value = { ...place };
  tab.value = "Source";
}

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const result = signal(list.matches);
  list.addEventListener("change", () => (result.value = list.matches));
  return result;
}
