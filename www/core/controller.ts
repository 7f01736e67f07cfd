// Drives one of the core's players. The page, the element and the API all go through this.

import { Player, type PlayerEvent, type PlayerState, type SpriteHandle, type Swap } from "#wasm";
import { followScreen } from "./surface";

/** A sprite or one of its layers, and in the page its recolouring. */
export interface Shown {
  handle: SpriteHandle;
  swaps?: Swap[];
}

/** The core counts frames in 32 bits. */
const LAST_FRAME = 2 ** 30;

export class Controller {
  readonly player: Player;
  readonly #canvas: HTMLCanvasElement;
  /** Commands that wait for `release`. */
  #held: ((player: Player) => void)[] | undefined;
  #unfollow: (() => void) | undefined;

  constructor(canvas: HTMLCanvasElement, listener: (event: PlayerEvent) => void = () => {}) {
    this.#canvas = canvas;
    this.player = new Player(canvas, listener);
  }

  /** Whether commands are being held back. */
  get isHolding(): boolean {
    return this.#held !== undefined;
  }

  state(): PlayerState {
    return this.player.state();
  }

  /** See {@link followScreen}. It lasts until this is freed. */
  followScreen(onLoss?: (isLost: boolean) => void): void {
    this.#unfollow = followScreen(this.#canvas, this.player, onLoss);
  }

  /** Shows a sprite in its layers. `keep` goes on from where an earlier reading of it was. */
  show(parts: readonly Shown[], keep = false): void {
    parts.forEach(({ handle, swaps }, index) => {
      if (index === 0) this.player.show(handle, keep);
      else this.player.wear(handle);
      if (swaps) this.player.recolour(index, swaps);
    });
  }

  /** Plays, from the start if it has ended. */
  play(): void {
    this.control((player) => player.play());
  }

  pause(): void {
    this.control((player) => player.pause());
  }

  /** Goes to a time, in seconds. */
  seek(seconds: number): void {
    if (Number.isFinite(seconds)) this.control((player) => player.seek(seconds * 1000));
  }

  /** Goes to a frame, or to the nearest that there is. */
  seekFrame(index: number): void {
    this.control((player) => player.seekFrame(Math.min(Math.max(0, index), LAST_FRAME)));
  }

  /** Pauses, and moves by whole frames, round the ends. */
  step(frames: number): void {
    this.control((player) => (player.pause(), player.step(frames)));
  }

  /** Calls the player, as soon as commands are not held back. */
  control(action: (player: Player) => void): void {
    if (this.#held) this.#held.push(action);
    else action(this.player);
  }

  free(): void {
    this.#unfollow?.();
    this.player.free();
  }

  /** Holds commands back, while what they are meant for is on its way. */
  protected hold(): void {
    this.#held ??= [];
  }

  /** Stops holding commands back, and gives those that were. */
  protected release(): ((player: Player) => void)[] {
    const held = this.#held ?? [];
    this.#held = undefined;
    return held;
  }
}
