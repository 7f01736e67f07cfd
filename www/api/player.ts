// A sprite playing on the caller's canvas.

import type { Fit, Overlay } from "#wasm";
import type { Character } from "../core/cast";
import type { SpriteError } from "../core/errors";
import { Playback } from "../core/playback";
import type { Reading } from "../core/reading";

export interface PlayOptions {
  /** An exact name. The default is the one that the sprite starts on. */
  animation?: string;
  /** Which way a WeiNGINE sprite faces, as a keypad digit. The default is 2. */
  facing?: number;
  /** Whether it repeats. The default is the animation's own. */
  loop?: boolean;
  /** How fast time passes. The default is 1. */
  speed?: number;
  /** Frames a second, in place of the animation's own rate. */
  fps?: number;
  /** Mirrors it left to right. */
  flip?: boolean;
  /** Whether scaled art is smoothed. The default depends on the sprite and the zoom. */
  smoothing?: boolean;
  overlays?: Overlay[];
  /** As CSS's `object-fit`. The default is `contain`. */
  fit?: Fit;
  /** Whom or what point a stage's camera eases to. The default is the opponent. */
  camera?: "opponent" | "player" | "girlfriend" | [x: number, y: number];
  /** The beats a minute that a stage dances to. The default is 120. */
  bpm?: number;
  /** Shows a stage's health bar, with the player's health from 0 to 1. */
  health?: number;
}

export function checkFacing(facing: number | undefined): void {
  if (facing !== undefined && ![1, 2, 3, 4, 6, 7, 8, 9].includes(facing)) {
    throw new RangeError("facing must be a keypad digit other than 5");
  }
}

/** It fires `timeupdate` after drawing, and `ended` after the last pass. */
export class SpritePlayer extends EventTarget {
  #playback: Playback | undefined;
  #options: PlayOptions = {};
  /** The options of what was last drawn, to go back to if a change fails. */
  #drawn: PlayOptions | undefined;
  #waiting: [resolve: () => void, reject: (error: Error) => void][] = [];

  /** @internal */
  constructor(canvas: HTMLCanvasElement, cast: [Reading, ...Reading[]], characters: Character[]) {
    super();
    this.#playback = new Playback(canvas, cast, {
      draw: () => this.dispatchEvent(new Event("timeupdate")),
      ended: () => this.dispatchEvent(new Event("ended")),
      ready: () => ((this.#drawn = this.#options), this.#settle()),
      fail: (error: SpriteError) => (this.#settle(error), this.#goBack()),
    });
    for (const { role, handle } of characters) this.#playback.player.cast(role, handle);
  }

  /** The name of the animation that shows. */
  get animation(): string {
    return this.#live().names[this.#live().state().animation] ?? "";
  }

  /** The index of the frame that shows. */
  get frame(): number {
    return this.#live().state().frame;
  }

  set frame(index: number) {
    this.#live().seekFrame(index);
  }

  /** Seconds into the current pass. */
  get currentTime(): number {
    return this.#live().state().time / 1000;
  }

  /** Seconds in one pass. */
  get duration(): number {
    return this.#live().state().duration / 1000;
  }

  get paused(): boolean {
    return !this.#live().state().playing;
  }

  get ended(): boolean {
    return this.#live().state().ended;
  }

  /**
   * Changes the options given, and keeps the rest. Resolves once the change is drawn. If it
   * rejects, the options are as they were.
   */
  async set(options: PlayOptions): Promise<void> {
    const all = { ...this.#options, ...options };
    const { animation, facing, loop, speed = 1, fps, flip = false, smoothing } = all;
    const { overlays = [], fit = "contain", camera = "opponent", bpm = 120, health } = all;
    checkFacing(facing);
    const playback = this.#live();
    const settings = { facing, loop, speed, fps, flip, smooth: smoothing, overlays, fit };
    // Configured first, so that a value of the wrong type is refused before anything changes.
    if (!playback.isChoosing)
      playback.player.configure({ ...settings, facing: this.#options.facing });
    if (playback.cast[0].handle.isStage()) playback.player.viewStage({ camera, bpm, health });
    this.#options = all;
    playback.set(animation, settings);
    if (playback.isChoosing) await new Promise<void>((...ends) => this.#waiting.push(ends));
    else this.#drawn = all;
  }

  /** Plays, from the start if it has ended. */
  play(): void {
    this.#live().play();
  }

  pause(): void {
    this.#live().pause();
  }

  /** Goes to a time, in seconds. */
  seek(seconds: number): void {
    this.#live().seek(seconds);
  }

  /** Pauses, and moves by whole frames, round the ends. */
  step(frames = 1): void {
    this.#live().step(frames);
  }

  /** Sets the canvas's size in its own pixels, of which `density` make a CSS pixel. */
  resize(width: number, height: number, density = 1): void {
    this.#live().player.resize(width, height, density);
  }

  /** Stops, and gives up its decoded images. The canvas keeps its picture. */
  free(): void {
    this.#playback?.free();
    this.#playback = undefined;
    this.#settle(new DOMException("the player was freed", "AbortError"));
  }

  #goBack(): void {
    const drawn = this.#drawn;
    if (!drawn) return;
    [this.#options, this.#drawn] = [drawn, undefined];
    // The caller has already been told what went wrong.
    this.set({}).catch(() => undefined);
  }

  #settle(error?: Error): void {
    for (const [resolve, reject] of this.#waiting.splice(0)) {
      if (error) reject(error);
      else resolve();
    }
  }

  #live(): Playback {
    if (!this.#playback) throw new Error("the player was freed");
    return this.#playback;
  }
}
