// Finds where a sprite's art is, by drawing it. It is fetched only for the `crop` attribute.

import type { Settings } from "#wasm";
import type { Playback } from "../core/playback";
import type { Scope } from "../core/scope";
import type { Loaded } from "./loader";

/** Left, top, right and bottom, in the sprite's pixels. */
type Edges = [number, number, number, number];

/** Larger frames are measured at a smaller scale. */
const LONGEST_SIDE = 1024;

export class Cropper {
  readonly #engine: Loaded["engine"];
  readonly #cast: Playback["cast"];
  readonly #scope: Scope;
  /** What has been measured, by flip and framing, and then by facing and animation. */
  readonly #known = new Map<string, Map<string, Edges | undefined>>();

  constructor(engine: Loaded["engine"], cast: Playback["cast"], scope: Scope) {
    [this.#engine, this.#cast, this.#scope] = [engine, cast, scope];
  }

  /**
   * The left, top, width and height of all that these animations show. Where poses share one
   * camera, that includes the animations measured before.
   */
  async measure(names: (string | undefined)[], settings: Settings): Promise<Settings["art"]> {
    // A stage is always the game's whole screen.
    if (this.#cast[0].summary.format.endsWith("stage")) return undefined;
    const { facing, flip, framing } = settings;
    const view = `${flip} ${framing}`;
    const known = this.#known.get(view) ?? new Map<string, Edges | undefined>();
    this.#known.set(view, known);
    const keyOf = (name?: string) => JSON.stringify([facing, name]);
    const wanted = names.filter((name) => !known.has(keyOf(name)));
    const probe = new Probe(this.#engine, this.#cast, { facing, flip, framing });
    this.#scope.defer(probe.free);
    try {
      for (const name of wanted) known.set(keyOf(name), await probe.edges(name));
    } finally {
      probe.free();
    }
    const shown = framing === "poses" ? [...known.values()] : [known.get(keyOf(names[0]))];
    const [first, ...others] = shown.filter((edges) => edges !== undefined);
    if (!first) return undefined;
    const [left, top, right, bottom] = others.reduce(union, first);
    return [left, top, right - left, bottom - top];
  }
}

/** A player of its own, on a canvas that is never shown. */
class Probe {
  readonly #canvas = document.createElement("canvas");
  readonly #settings: Settings;
  #playback: Playback | undefined;
  /** Hears that a frame was drawn, or that none will be. */
  #settle: (isDrawn: boolean) => void = () => {};
  #waitsFor: "ready" | "draw" = "ready";

  constructor(engine: Loaded["engine"], cast: Playback["cast"], settings: Settings) {
    this.#settings = { ...settings, smooth: true };
    this.#canvas.getContext("2d", { willReadFrequently: true });
    this.#playback = new engine.Playback(this.#canvas, cast, {
      draw: () => this.#waitsFor === "draw" && this.#settle(true),
      ready: () => this.#settle(true),
      fail: () => this.#settle(false),
      ended: () => {},
    });
  }

  readonly free = (): void => {
    this.#playback?.free();
    this.#playback = undefined;
    this.#settle(false);
  };

  /** There are none if it is blank or broken, or too large to share the other poses' camera. */
  async edges(name: string | undefined): Promise<Edges | undefined> {
    const playback = this.#playback;
    // A new view has it shown again, even if it is the same animation under another name.
    const show = () => playback?.set(name, this.#settings, name);
    if (!playback || !(await this.#after("ready", show))) return undefined;
    const { size, corner, frames } = playback.state();
    if (this.#settings.framing === "poses") {
      playback.player.configure({ ...this.#settings, framing: "sprite" });
      if (playback.state().size.join() !== size.join()) return undefined;
    }
    const scale = Math.min(1, LONGEST_SIDE / Math.max(...size));
    const [width = 1, height = 1] = size.map((side) => Math.max(1, Math.ceil(side * scale)));
    playback.player.resize(width, height, 1);
    const { zoom } = playback.state();
    const all = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    for (let frame = 0; frame < frames; frame++) {
      if (!(await this.#after("draw", () => playback.seekFrame(frame)))) return undefined;
      all?.drawImage(this.#canvas, 0, 0);
    }
    const edges = all && paintedEdges(all.getImageData(0, 0, width, height));
    // The canvas's middle is that of the box.
    const [x, y] = [corner[0] + size[0] / 2, corner[1] + size[1] / 2];
    const toSprite = (edge: number, side: number) =>
      side % 2 ? y + (edge - height / 2) / zoom : x + (edge - width / 2) / zoom;
    return edges?.map(toSprite) as Edges | undefined;
  }

  #after(event: "ready" | "draw", action: () => void): Promise<boolean> {
    return new Promise((resolve) => {
      [this.#waitsFor, this.#settle] = [event, resolve];
      if (this.#playback) action();
      else resolve(false);
    });
  }
}

function paintedEdges({ data, width, height }: ImageData): Edges | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  return right > 0 ? [left, top, right, bottom] : undefined;
}

function union(a: Edges, b: Edges): Edges {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}
