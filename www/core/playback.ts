// A controller that fetches what each animation needs when it is chosen.

import type { Settings } from "#wasm";
import { Controller } from "./controller";
import { asSpriteError, SpriteError } from "./errors";
import { fileName } from "./paths";
import type { Reading } from "./reading";

export interface PlaybackListener {
  /** The frame or the view changed. */
  draw(): void;
  /** Another animation or facing is about to be drawn, so its size is known. */
  choose?(): void;
  /** It is on the canvas. `fault` is what is wrong with it, if anything. */
  ready(fault: SpriteError | undefined): void;
  /** Nothing of it can be drawn. */
  fail(fault: SpriteError): void;
  ended(): void;
}

const MOST_NAMES = 8;

export class Playback extends Controller {
  /** The sprite, then its layers. */
  readonly cast: readonly [Reading, ...Reading[]];
  /** Is awaited before each choice is shown. It may give the bounds of the art, to fit those. */
  prepare: ((name: string | undefined) => Promise<Settings["art"]>) | undefined;
  /** The index of the animation last chosen. A two-step dancer also plays its other step. */
  chosen: number | undefined;
  readonly #listener: PlaybackListener;
  #settings: Settings = {};
  #choice: { name?: string; facing?: number; view?: string; art?: Settings["art"] } | undefined;
  #shown = false;
  /** Whether the outcome of the last choice is yet to be told. */
  #owed = false;
  #told = false;

  constructor(
    canvas: HTMLCanvasElement,
    cast: readonly [Reading, ...Reading[]],
    listener: PlaybackListener,
  ) {
    super(canvas, ({ type }) => {
      if (!this.#choice) return;
      if (type === "ready") this.#ready();
      else if (type !== "imageFailed") listener[type]();
    });
    this.cast = cast;
    this.#listener = listener;
  }

  get names(): string[] {
    return this.cast[0].summary.animations.map(({ name }) => name);
  }

  /** Whether the animation last chosen is still on its way to the canvas. */
  get isChoosing(): boolean {
    return this.#owed || this.isHolding;
  }

  /** Shows an animation, or the sprite's first. A new `view` has it prepared again. */
  set(name: string | undefined, settings: Settings, view?: string): void {
    const facing = settings.facing ?? undefined;
    this.#settings = settings;
    const last = this.#choice;
    if (last && last.name === name && last.facing === facing && last.view === view) {
      if (!this.isHolding) this.#configure();
      return;
    }
    const choice = (this.#choice = { name, facing, view });
    this.hold();
    this.#owed = false;
    const extent = { of: "animation", name, facing } as const;
    Promise.all(this.cast.map((part) => part.extend(extent)))
      .then(() => (this.#choice === choice ? this.prepare?.(name) : undefined))
      .then((art) => this.#choice === choice && this.#show(Object.assign(choice, { art }).name))
      .catch((error: unknown) => {
        if (this.#choice !== choice) return;
        this.release();
        this.#listener.fail(asSpriteError(error));
      });
  }

  override free(): void {
    this.#choice = undefined;
    super.free();
  }

  #configure(): void {
    this.player.configure({ ...this.#settings, art: this.#choice?.art });
  }

  #show(name: string | undefined): void {
    const { player } = this;
    const [body] = this.cast;
    const index = name === undefined ? body.summary.start : body.handle.resolve(name);
    const animation = body.summary.animations[index ?? -1];
    if (index === undefined || !animation?.frames) throw this.#unplayable(animation?.name ?? name);
    this.#configure();
    // A character's idle goes on for as long as it is shown, as it does at the start.
    const isIdle = !!body.summary.sings && index === body.summary.start;
    this.show(this.cast, this.#shown && (!isIdle || index === this.chosen));
    if (!isIdle) player.select(index);
    this.chosen = index;
    this.#shown = this.#owed = true;
    for (const action of this.release()) action(player);
    this.#listener.choose?.();
  }

  #unplayable(name = ""): SpriteError {
    const [body] = this.cast;
    const file = fileName(body.path);
    if (!body.isPlayable) {
      const [missing] = body.summary.missing;
      const lack = missing === undefined ? undefined : body.imageFault(missing);
      return body.damage() ?? lack ?? new SpriteError("broken", `${file} has no frames.`);
    }
    const { names } = this;
    if (names.includes(name)) return new SpriteError("animation", `"${name}" has no frames.`);
    const some = names.slice(0, MOST_NAMES).map((each) => `"${each}"`);
    if (names.length > MOST_NAMES) some.push("…");
    const message = `${file} has no animation "${name}". It has ${some.join(", ")}.`;
    return new SpriteError("animation", message);
  }

  #ready(): void {
    if (!this.#owed) return;
    this.#owed = false;
    const gap = this.player.gap();
    const lack = gap && this.cast[gap.part]?.imageFault(gap.path, gap.fault);
    if (lack && gap.total) return this.#listener.fail(lack);
    // Damage to the text is the same for every animation, so it is told once.
    const damage = this.#told ? undefined : this.cast.map((part) => part.damage()).find(Boolean);
    this.#told = true;
    this.#listener.ready(lack ?? damage);
  }
}
