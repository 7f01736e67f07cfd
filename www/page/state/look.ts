// How the selected sprite is shown and played.

import type { Ghost, Overlay, Settings, Swap } from "#wasm";
import { computed, signal } from "@preact/signals";
import { folderOf, withoutExtension } from "../../core/paths";
import { current, type Item, itemAt, items } from "./library";

/** "checker", or a CSS colour. */
export type Background = string;
export type Pace = Pick<Settings, "loop" | "fps" | "reverse" | "rotation">;

const isText = computed(() => current.value?.summary.isText ?? false);

/** Text is shown as its game's window shows it, so it keeps choices of its own. */
const backdrops = {
  images: signal({ background: "checker", overlays: ["origin", "hitbox", "foot"] as Overlay[] }),
  text: signal({ background: "#000000", overlays: [] as Overlay[] }),
};
const backdrop = () => backdrops[isText.value ? "text" : "images"];

export const background = computed<Background>(() => backdrop().value.background);
export const overlays = computed(() => backdrop().value.overlays);
export const speed = signal(1);
export const flip = signal(false);
export const facing = signal(2);
/** Undefined leaves it to the sprite and the zoom. */
export const smooth = signal<boolean>();
export const ghost = signal<Ghost>();
/** What the user changed about the current animation's timing. */
export const pace = signal<Pace>({});
/** The region whose colour is being picked on stage. */
export const pickingRegion = signal<number>();

const outfits = signal<ReadonlyMap<string, string[]>>(new Map());
const recolourings = signal<ReadonlyMap<string, (Swap | undefined)[]>>(new Map());

export function setBackground(background: Background): void {
  backdrop().value = { ...backdrop().value, background };
}

export function toggleOverlay(overlay: Overlay): void {
  const others = overlays.value.filter((other) => other !== overlay);
  const on = others.length === overlays.value.length;
  backdrop().value = { ...backdrop().value, overlays: on ? [...others, overlay] : others };
}

/** What the selected sprite could wear, in the default order. */
export const wardrobe = computed(() => {
  if (!current.value?.summary.wearsLayers) return [];
  const wearable = items.value.filter(({ summary }) => summary.layerRank !== null);
  return wearable.sort((a, b) => (a.summary.layerRank ?? 0) - (b.summary.layerRank ?? 0));
});

/** The layers worn, back to front. At first, one of each rank that is named after the body. */
export const worn = computed<Item[]>(() => {
  const body = current.value?.path ?? "";
  const chosen = outfits.value.get(body);
  if (chosen) return chosen.flatMap((path) => itemAt(path) ?? []);
  const own = wardrobe.value.filter(
    ({ path }) => folderOf(path) === folderOf(body) && path.startsWith(withoutExtension(body)),
  );
  return own.filter((item, index) => own[index - 1]?.summary.layerRank !== item.summary.layerRank);
});

export function wear(layers: Item[]): void {
  const paths = layers.map(({ path }) => path);
  outfits.value = new Map(outfits.value).set(current.value?.path ?? "", paths);
}

/** A sprite's recolouring, by region. */
export function swapsOf(path: string): (Swap | undefined)[] {
  return recolourings.value.get(path) ?? [];
}

export function setSwap(path: string, region: number, swap: Swap | undefined): void {
  const swaps = [...swapsOf(path)];
  swaps[region] = swap;
  recolourings.value = new Map(recolourings.value).set(path, swaps);
}

/** A sprite with its colours. */
export interface Part {
  item: Item;
  swaps: Swap[];
}

let lastCast: Part[] = [];

/** The selected sprite, then its layers. It stays the same list until one of them changes. */
export const cast = computed<Part[]>(() => {
  const parts = (current.value ? [current.value, ...worn.value] : []).map((item) => ({
    item,
    // Colours are picked from the art as it was drawn.
    swaps: pickingRegion.value === undefined ? swapsOf(item.path).filter((it) => !!it) : [],
  }));
  const same = (part: Part, index: number) =>
    part.item === lastCast[index]?.item &&
    JSON.stringify(part.swaps) === JSON.stringify(lastCast[index].swaps);
  if (parts.length !== lastCast.length || !parts.every(same)) lastCast = parts;
  return lastCast;
});

/** The settings that the stage shares with every other picture of the selected sprite. */
export const pose = computed<Settings>(() => ({ facing: facing.value, flip: flip.value }));
