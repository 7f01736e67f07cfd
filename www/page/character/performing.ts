// A character's slot and its play-test.

import type { Slot } from "#wasm";
import { signal } from "@preact/signals";
import { showsGrid } from "../state/layout";
import { current, optionsOf, reread } from "../state/library";
import { control, performing } from "../state/playing";

/** In the game's order, which is also how the core numbers them. */
export const LANES = [
  { key: "ArrowLeft", name: "left", bearing: 270 },
  { key: "ArrowDown", name: "down", bearing: 180 },
  { key: "ArrowUp", name: "up", bearing: 0 },
  { key: "ArrowRight", name: "right", bearing: 90 },
];

const TYPING =
  "dialog, select, textarea, [contenteditable], input:not([type=range], [type=checkbox])";

export const bpm = signal(100);
/** The lanes that are held down. */
export const held = signal<number[]>([]);

export function setSlot(slot: Slot): void {
  const item = current.peek();
  if (item?.summary.sings) void reread(item.path, { slot });
}

export function slotOf(path: string): Slot {
  return optionsOf(path).slot ?? "opponent";
}

export function swapSlot(): void {
  setSlot(slotOf(current.peek()?.path ?? "") === "player" ? "opponent" : "player");
}

export function togglePlayTest(): void {
  if (!current.peek()?.summary.sings) return;
  showsGrid.value = false;
  control((it) => it.perform(performing.peek() ? undefined : bpm.peek()));
}

export function setBpm(value: number): void {
  bpm.value = value;
  if (performing.peek()) control((it) => it.perform(value));
}

export function press(lane: number, miss: boolean): void {
  held.value = [...held.peek(), lane];
  control((it) => (it.sing(lane, miss), it.play()));
}

export function release(lane: number): void {
  if (!held.peek().includes(lane)) return;
  held.value = held.peek().filter((other) => other !== lane);
  control((it) => it.release(lane));
}

/** Takes the arrow keys from everything but fields and dialogs. Returns what undoes this. */
export function listenToArrows(): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  const laneOf = (event: KeyboardEvent) => LANES.findIndex(({ key }) => key === event.key);
  const releaseAll = () => held.peek().forEach(release);
  const onKeyDown = (event: KeyboardEvent) => {
    const { target, ctrlKey, altKey, metaKey } = event;
    if (ctrlKey || altKey || metaKey || (target instanceof Element && target.closest(TYPING))) {
      return;
    }
    if (event.key === "Escape") togglePlayTest();
    if (laneOf(event) < 0) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) press(laneOf(event), event.shiftKey);
  };
  addEventListener("keydown", onKeyDown, options);
  addEventListener("keyup", (event) => release(laneOf(event)), options);
  // A key that is let go in another window is never heard of.
  addEventListener("blur", releaseAll, { signal: stop.signal });
  return () => (stop.abort(), releaseAll());
}
