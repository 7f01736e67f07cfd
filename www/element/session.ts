// One request, from its download until it is replaced or the element is removed.

import type { PlayerState, Settings } from "#wasm";
import { asSpriteError } from "../core/errors";
import type { Playback, PlaybackListener } from "../core/playback";
import { Scope } from "../core/scope";
import { load, type LoadRequest } from "./loader";

/** Something to do with a sprite that may not have loaded yet. */
export type Command = (playback: Playback) => void;

export class Session {
  playback: Playback | undefined;
  readonly #scope = new Scope();
  readonly #files = new Scope();
  readonly #canvas: HTMLCanvasElement;
  /** Calls made before there was a player. */
  readonly #early: Command[] = [];
  #wanted: [animation: string | undefined, settings: Settings];
  /** The session before, whose files are kept until this one has taken those that it shares. */
  #before: Session | undefined;

  constructor(
    request: LoadRequest,
    canvas: HTMLCanvasElement,
    wanted: [animation: string | undefined, settings: Settings],
    listener: PlaybackListener,
    before?: Session,
  ) {
    this.#canvas = canvas;
    this.#wanted = wanted;
    this.#before = before;
    if (before) before.#stop();
    const extent = { of: "animation", name: wanted[0], facing: wanted[1].facing } as const;
    load(request, extent, this.#files)
      .then(({ engine, cast }) => {
        if (this.#scope.closed) return;
        const playback = (this.playback = new engine.Playback(canvas, cast, listener));
        this.#scope.defer(() => playback.free());
        playback.followScreen();
        playback.set(...this.#wanted);
        for (const action of this.#early.splice(0)) action(playback);
      })
      .catch((error: unknown) => {
        this.#files.close();
        if (!this.#scope.closed) listener.fail(asSpriteError(error));
      })
      .finally(() => this.#before?.close());
  }

  state(): PlayerState | undefined {
    return this.playback?.state();
  }

  set(animation: string | undefined, settings: Settings): void {
    this.#wanted = [animation, settings];
    this.playback?.set(animation, settings);
  }

  /** Calls the player, as soon as there is one. */
  control(action: Command): void {
    if (this.playback) action(this.playback);
    else this.#early.push(action);
  }

  /** Sizes the canvas now, so that the frame about to be drawn need not be drawn again. */
  measure(): void {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const pixels = (side: number) => Math.round(side * devicePixelRatio);
    const isNear = (side: number, now: number) => Math.abs(pixels(side) - now) <= devicePixelRatio;
    // A size that the browser has given to the device pixel is better than this one.
    const [w, h] =
      !width ||
      !height ||
      (isNear(width, this.#canvas.width) && isNear(height, this.#canvas.height))
        ? [this.#canvas.width, this.#canvas.height]
        : [pixels(width), pixels(height)];
    this.playback?.player.resize(w, h, devicePixelRatio);
  }

  close(): void {
    this.#stop();
    this.#files.close();
  }

  #stop(): void {
    // One that never got as far as playing has nothing worth keeping.
    if (!this.playback) this.#files.close();
    this.#scope.close();
    this.#before?.close();
    this.playback = this.#before = undefined;
  }
}
