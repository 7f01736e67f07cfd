// A loaded sprite, as the package's users hold it.

import type { Inspection } from "#wasm";
import { readCast, ROLES } from "../core/cast";
import type { Reading } from "../core/reading";
import { Scope } from "../core/scope";
import { type Aligned, type AlignOptions, alignSprite } from "./align";
import {
  type Converted,
  type ConvertOptions,
  convertSprite,
  type Exported,
  type ExportOptions,
  exportSprite,
} from "./export";
import { checkFacing, type PlayOptions, SpritePlayer } from "./player";

/** An animation in brief. `Sprite.inspect` gives its frames. */
export interface AnimationInfo {
  name: string;
  frames: number;
  fps: number;
  /** Seconds in one pass. */
  duration: number;
  loop: boolean;
}

interface Layered {
  /** WeiNGINE sprites to wear, back to front. */
  layers?: Sprite[];
}

/** The characters to put on a Funkin' stage. Only those given are drawn. */
interface Staged {
  opponent?: Sprite;
  player?: Sprite;
  girlfriend?: Sprite;
}

/** A sprite and the files that it came from. Call `free` when done with it. */
export class Sprite {
  /** The definition's path. */
  readonly path: string;
  /** Such as `sparrow` or `supertux`. */
  readonly format: string;
  readonly animations: readonly AnimationInfo[];
  readonly #reading: Reading;
  readonly #scope: Scope;

  /** @internal */
  constructor(reading: Reading, scope: Scope) {
    this.#reading = reading;
    this.#scope = scope;
    this.path = reading.path;
    this.format = reading.summary.format;
    this.animations = reading.summary.animations.map(({ name, frames, fps, duration, loop }) => {
      return { name, frames, fps, duration: duration / 1000, loop };
    });
  }

  /** Every frame and diagnostic, as `spritescope inspect` prints them. It reads every image. */
  async inspect({ facing }: { facing?: number } = {}): Promise<Inspection> {
    checkFacing(facing);
    await this.#live().extend({ of: "everything", facing });
    return this.#live().handle.inspect(facing);
  }

  /** Plays it on a canvas, at the canvas's size. Resolves once the first frame is drawn. */
  async play(
    canvas: HTMLCanvasElement,
    {
      layers = [],
      opponent,
      player: own,
      girlfriend,
      ...options
    }: PlayOptions & Layered & Staged = {},
  ): Promise<SpritePlayer> {
    const [staged, scope] = [{ opponent, player: own, girlfriend }, new Scope()];
    let player: SpritePlayer | undefined;
    try {
      const characters = await this.#characters(staged, scope);
      player = new SpritePlayer(canvas, this.#cast(layers), characters);
      for (const sprite of [this, ...layers, ...Object.values(staged)]) {
        if (sprite) sprite.#scope.defer(() => player?.free());
      }
      await player.set(options);
    } catch (error) {
      player?.free();
      throw error;
    } finally {
      scope.close();
    }
    player.play();
    return player;
  }

  /** Writes it as a GIF, an APNG, a WebP, PNG frames or a contact sheet. */
  async export({
    layers = [],
    opponent,
    player,
    girlfriend,
    ...options
  }: ExportOptions & Layered & Staged = {}): Promise<Exported> {
    const scope = new Scope();
    try {
      const characters = await this.#characters({ opponent, player, girlfriend }, scope);
      return await exportSprite([...this.#cast(layers), ...characters], options);
    } finally {
      scope.close();
    }
  }

  /** Writes it as a Sparrow atlas or a SuperTux sprite. */
  async convert({ layers = [], ...options }: ConvertOptions & Layered = {}): Promise<Converted> {
    return convertSprite(this.#cast(layers), options);
  }

  /** Proposes offsets that keep a Funkin' character planted against its idle. */
  async align(options?: AlignOptions): Promise<Aligned> {
    return alignSprite(this.#live(), options);
  }

  /** @internal */
  static readingOf(sprite: Sprite): Reading {
    return sprite.#live();
  }

  /** Gives up its files and stops its players. */
  free(): void {
    this.#scope.close();
  }

  #cast(layers: Sprite[]): [Reading, ...Reading[]] {
    return [this.#live(), ...layers.map((layer) => layer.#live())];
  }

  #characters(staged: Staged, scope: Scope) {
    const given = ROLES.flatMap((role) => {
      const sprite = staged[role];
      return sprite ? [[role, sprite.#live()] as const] : [];
    });
    return readCast(this.#live(), given, scope);
  }

  #live(): Reading {
    if (this.#scope.closed) throw new Error("the sprite was freed");
    return this.#reading;
  }
}
