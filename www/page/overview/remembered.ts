// Keeps the overview's place while a sprite is looked at.

import type { RootInfo } from "#wasm";
import { effect, type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { roots } from "../workspace";

/** By root, and then by what each is for. */
const kept = new Map<string, Map<string, Signal<unknown>>>();

effect(() => {
  const open = new Set(roots.list.map(({ path }) => path));
  for (const root of kept.keys()) if (!open.has(root)) kept.delete(root);
});

/** A value that lasts until its root is closed. */
export function remembered<T>({ path }: RootInfo, name: string, initial: T): Signal<T> {
  const values = kept.get(path) ?? new Map<string, Signal<unknown>>();
  const value = values.get(name) ?? signal(initial);
  kept.set(path, values.set(name, value));
  return value as Signal<T>;
}

/** The props of a scrolling element that comes back to where it was left. */
export function useScrollPlace(root: RootInfo, name: string) {
  const ref = useRef<HTMLDivElement>(null);
  const top = remembered(root, `scroll ${name}`, 0);
  useLayoutEffect(() => {
    if (top.peek() > 0) ref.current?.scrollTo({ top: top.peek() });
  }, [top]);
  return { ref, onScroll: () => (top.value = ref.current?.scrollTop ?? 0), "data-scrolls": true };
}
