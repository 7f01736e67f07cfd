// A character's slot and its play-test.

import type { Slot } from "#wasm";
import { type ReadonlySignal, signal } from "@preact/signals";
import { layout, library, type OpenSprite, viewport, workspace } from "../workspace";
import { inBackground } from "../workspace/traps";

/** In the game's order, which is also how the core numbers them. */
export const LANES = [
  { key: "ArrowLeft", name: "left", bearing: 270 },
  { key: "ArrowDown", name: "down", bearing: 180 },
  { key: "ArrowUp", name: "up", bearing: 0 },
  { key: "ArrowRight", name: "right", bearing: 90 },
];

/** The tempo is typed during the play-test, so its field gives the arrows up. */
const TYPING =
  "dialog, textarea, [contenteditable], input:not([type=range], [type=checkbox], .character-bar *)";

const heldLanes = signal<number[]>([]);
/** The lanes that are held down. */
export const held: ReadonlySignal<number[]> = heldLanes;

export function setSlot(sprite: OpenSprite, slot: Slot): void {
  workspace.typing.commit();
  if (sprite.summary.sings) inBackground(sprite.setOptions({ slot }));
}

export function slotOf(sprite: OpenSprite): Slot {
  return sprite.summary.slot ?? "opponent";
}

export function swapSlot(): void {
  const sprite = library.selected;
  if (sprite) setSlot(sprite, slotOf(sprite) === "player" ? "opponent" : "player");
}

export function togglePlayTest(): void {
  const sprite = library.selected;
  if (sprite?.showsStage) return sprite.stage?.togglePlayTest();
  if (!sprite?.summary.sings) return;
  workspace.typing.commit();
  layout.set({ showsGrid: false });
  viewport.control((it) => it.perform(viewport.state.performing ? undefined : sprite.settings.bpm));
}

export function setBpm(sprite: OpenSprite, bpm: number): void {
  sprite.settings.set({ bpm });
  if (viewport.state.performing) viewport.control((it) => it.perform(bpm));
}

export function press(lane: number, miss: boolean): void {
  heldLanes.value = [...held.peek(), lane];
  viewport.control((it) => (it.sing(lane, miss), it.play()));
}

export function release(lane: number): void {
  if (!held.peek().includes(lane)) return;
  heldLanes.value = held.peek().filter((other) => other !== lane);
  viewport.control((it) => it.release(lane));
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
    if (target instanceof HTMLInputElement && target.type === "number") target.blur();
    if (!event.repeat) press(laneOf(event), event.shiftKey);
  };
  addEventListener("keydown", onKeyDown, options);
  addEventListener("keyup", (event) => release(laneOf(event)), options);
  // A key that is let go in another window is never heard of.
  addEventListener("blur", releaseAll, { signal: stop.signal });
  return () => (stop.abort(), releaseAll());
}
