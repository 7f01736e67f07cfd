// One request, from its download until it is replaced or the element is removed.

import type { PlayerState, Settings } from "#wasm";
import { asSpriteError } from "../core/errors";
import type { Playback, PlaybackListener } from "../core/playback";
import { Scope } from "../core/scope";
import { notInstalled } from "../core/start";
import type { Cropper } from "./crop";
import { load, type Loaded, type LoadRequest } from "./loader";

/** Something to do with a sprite that may not have loaded yet. */
export type Command = (playback: Playback) => void;

/** The player's settings, and those that only the element has. */
export type ElementSettings = Settings & { camera: string; crop: boolean; only: string };

/** Those of a sprite's animations that the `only` attribute lists, or all if it is empty. */
export function offered(names: string[], only: string): string[] {
  return names.filter((name) => !only || `|${only}|`.includes(`|${name}|`));
}

export class Session {
  playback: Playback | undefined;
  readonly #scope = new Scope();
  readonly #files = new Scope();
  readonly #canvas: HTMLCanvasElement;
  /** Calls made before there was a player. */
  readonly #early: Command[] = [];
  #wanted: [animation: string | undefined, settings: ElementSettings];
  /** The session before, whose files are kept until this one has taken those that it shares. */
  #before: Session | undefined;
  #cropper: Cropper | undefined;

  constructor(
    request: LoadRequest,
    canvas: HTMLCanvasElement,
    wanted: [animation: string | undefined, settings: ElementSettings],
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
        playback.prepare = (name) => this.#prepare(engine, playback, name);
        this.set(...this.#wanted);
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

  set(animation: string | undefined, settings: ElementSettings): void {
    this.#wanted = [animation, settings];
    this.playback?.set(animation, settings, viewOf(settings));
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

  /** Learns what the camera must fit, and gives the art's bounds if it is to be cropped. */
  async #prepare(engine: Loaded["engine"], { cast, names }: Playback, name: string | undefined) {
    const settings = this.#wanted[1];
    const { framing, only, crop } = settings;
    const [body] = cast;
    // One scale takes every pose's size. All the frames of a sprite with facings are alike.
    const isShared = framing === "poses" && !body.summary.facings;
    const shown = isShared ? offered(names, only) : [];
    if (isShared && !only) await body.extend({ of: "outline" });
    else for (const name of shown) await body.extend({ of: "animation", name });
    if (!crop) return undefined;
    const { Cropper } = await import("./crop").catch((error: unknown) => {
      throw notInstalled("element-crop.js", error);
    });
    if (this.#scope.closed) return undefined;
    this.#cropper ??= new Cropper(engine, cast, this.#scope);
    return this.#cropper.measure([name, ...shown], settings);
  }

  #stop(): void {
    // One that never got as far as playing has nothing worth keeping.
    if (!this.playback) this.#files.close();
    this.#scope.close();
    this.#before?.close();
    this.playback = this.#before = undefined;
  }
}

/** What `#prepare` depends on, besides the animation and the facing. */
function viewOf({ framing, only, crop, flip }: ElementSettings): string {
  return JSON.stringify([framing, only, crop, crop && flip]);
}
