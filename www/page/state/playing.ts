// The stage's player, and where it has got to.

import { Player, type PlayerState } from "#wasm";
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { fileName } from "../../core/paths";
import { followScreen } from "../../core/surface";
import { reducedMotion, showsGrid, sourcePlace } from "./layout";
import { current, itemAt, reread, selectedPath } from "./library";
import {
  cast,
  facing,
  ghost,
  overlays,
  pace,
  type Part,
  pickingRegion,
  pose,
  smooth,
  speed,
} from "./look";
import { dismiss, notify } from "./status";

const STAGE_MARGIN = 40;
const CANVAS_LOST =
  "The browser has dropped the picture, perhaps for lack of graphics memory. It comes back when the browser allows.";

export const player = signal<Player>();
const state = signal<PlayerState>();

/** One field of the player's state, which changes far less often than the whole. */
function field<K extends keyof PlayerState>(key: K, otherwise: PlayerState[K]) {
  return computed(() => state.value?.[key] ?? otherwise);
}

export const animationIndex = field("animation", 0);
export const frameIndex = field("frame", 0);
export const frameCount = field("frames", 0);
export const duration = field("duration", 0);
export const fps = field("fps", 0);
export const looping = field("loop", false);
export const performing = field("performing", false);
export const playing = field("playing", false);
export const zoom = field("zoom", 1);
/** Where the sprite's position is on the stage, in CSS pixels. */
export const originOnStage = computed(() => state.value && player.value?.origin());
export const animation = computed(() => current.value?.summary.animations[animationIndex.value]);
export const frame = computed(() =>
  current.value?.handle.frame(animationIndex.value, frameIndex.value, facing.value),
);
/** Whether the stage is waiting for images to decode. */
export const loading = signal(false);

/** Puts a sprite and its layers on a player. */
export function showCast(target: Player, parts: Part[], keep: boolean): void {
  parts.forEach(({ item, swaps }, index) => {
    if (index === 0) target.show(item.handle, keep);
    else target.wear(item.handle);
    target.recolour(index, swaps);
  });
}

/** Makes a canvas the stage. Returns what undoes this. */
export function mountStage(canvas: HTMLCanvasElement): () => void {
  const made: Player = new Player(canvas, (event, detail) => {
    if (event === "error") return imageFailed(...detail);
    if (event === "ready") loading.value = false;
    state.value = made.state();
  });
  if (!reducedMotion.peek()) made.play();
  let shown: string | undefined;
  const undo = [
    followScreen(canvas, made, (isLost) => (isLost ? notify : dismiss)(CANVAS_LOST)),
    effect(() => {
      const parts = cast.value;
      const path = parts[0]?.item.path;
      untracked(() => {
        if (path !== shown) forgetChoices();
        showCast(made, parts, path === shown);
        [shown, loading.value, state.value] = [path, true, made.state()];
      });
    }),
    effect(() => {
      const guides = pickingRegion.value === undefined && {
        overlays: overlays.value,
        ghost: ghost.value,
      };
      const timing = { ...pace.value, speed: speed.value };
      const framing = { framing: "sprite", margin: STAGE_MARGIN, keep: "recent" } as const;
      made.configure({ ...pose.value, ...timing, ...guides, ...framing, smooth: smooth.value });
    }),
  ];
  player.value = made;
  return () => {
    undo.forEach((each) => each());
    player.value = undefined;
    made.free();
  };
}

/** Calls the player, and brings the page up to date without waiting for it to draw. */
export function control(action: (player: Player) => void): void {
  const target = player.peek();
  if (!target) return;
  action(target);
  state.value = target.state();
}

export function selectAnimation(index: number, path = selectedPath.peek()): void {
  selectedPath.value = path;
  if (index !== animationIndex.peek() || pace.peek().rotation !== undefined) {
    // A rate belongs to one animation, but a text sprite's slowdown to the sprite.
    pace.value = { loop: pace.peek().loop };
  }
  showsGrid.value = false;
  control((it) => {
    it.select(index);
    if (it.state().ended && !reducedMotion.peek()) it.play();
  });
}

export function togglePlay(): void {
  control((it) => (it.state().playing ? it.pause() : it.play()));
}

/** Pauses on a frame of the current animation. */
export function goToFrame(index: number): void {
  control((it) => (it.pause(), it.seekFrame(index)));
}

export function step(frames: number): void {
  control((it) => (it.pause(), it.step(frames)));
}

function forgetChoices(): void {
  batch(() => {
    pace.value = {};
    ghost.value = pickingRegion.value = sourcePlace.value = undefined;
  });
}

/** The core now knows the image to be unreadable, so reading again puts that in Problems. */
function imageFailed(path: string, reason: string): void {
  notify(`${fileName(path)} could not be shown. ${reason}`);
  for (const { item } of cast.peek()) if (itemAt(item.path)) void reread(item.path);
}
