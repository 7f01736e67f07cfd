// <sprite-scope>: a sprite that plays as a <video> does.

import type { Player, PlayerState } from "#wasm";
import { asSpriteError, type SpriteError } from "../core/errors";
import type { PlaybackListener } from "../core/playback";
import { attributeOf, PROPERTIES, SpriteScopeAttributes } from "./attributes";
import { animationOf, orderOf, settingsOf } from "./order";
import { Session } from "./session";
import { View } from "./view";

/** How near the screen a lazy element must come. */
const LAZY_MARGIN = "400px";

let calm: MediaQueryList | undefined;

/**
 * Plays a sprite from its original files. It fires `load`, `error`, `play`, `pause`, `ended`,
 * `timeupdate` and `animationchange`, none of which bubbles.
 */
export class SpriteScopeElement extends SpriteScopeAttributes {
  static readonly observedAttributes: string[] = [...PROPERTIES.map(attributeOf), "frame"];

  readonly #view = new View(this);
  #session: Session | undefined;
  /** The session's order as JSON, and the part of that which names the sprite. */
  #ordered: [all?: string, sprite?: string] = [];
  #loaded = false;
  #error: SpriteError | null = null;
  /** Whether the error leaves nothing to show. */
  #failed = false;
  /** What a script or the reader last asked for. Until then `autoplay` decides. */
  #asked: boolean | undefined;
  #playing = false;
  #shown: string | undefined;
  #queued = false;
  #seeks: ((player: Player) => void)[] = [];
  #near = false;
  #sight: IntersectionObserver | undefined;

  /** Whether the first frame has been drawn. */
  get loaded(): boolean {
    return this.#loaded;
  }

  /** What is wrong, if anything. */
  get error(): SpriteError | null {
    return this.#error;
  }

  /** The names of the sprite's animations. */
  get animations(): string[] {
    return this.#session?.playback?.names ?? [];
  }

  /** The name of the animation that shows. */
  get currentAnimation(): string | null {
    return this.animations[this.#state()?.animation ?? -1] ?? null;
  }

  get paused(): boolean {
    return !this.#playing;
  }

  get ended(): boolean {
    return this.#state()?.ended ?? false;
  }

  /** Seconds in one pass of the animation, or NaN until it is loaded. */
  get duration(): number {
    return (this.#state()?.duration ?? NaN) / 1000;
  }

  /** Seconds into the current pass. */
  get currentTime(): number {
    return (this.#state()?.time ?? 0) / 1000;
  }

  set currentTime(seconds: number) {
    this.seek(seconds);
  }

  /** The index of the frame that shows. The attribute gives the one to start on. */
  get frame(): number {
    return this.#state()?.frame ?? 0;
  }

  set frame(index: number) {
    this.#move((player) => player.seekFrame(Math.min(Math.max(0, index), 2 ** 30)));
  }

  get frameCount(): number {
    return this.#state()?.frames ?? 0;
  }

  /** Plays, from the start if it has ended. Before the sprite is loaded, it plays once it is. */
  play(): Promise<void> {
    this.#flush();
    this.#asked = true;
    if (this.ended) this.#session?.control((player) => player.play());
    this.#obey();
    return Promise.resolve();
  }

  pause(): void {
    this.#flush();
    this.#asked = false;
    this.#obey();
  }

  /** Goes to a time, in seconds. */
  seek(seconds: number): void {
    if (Number.isFinite(+seconds)) this.#move((player) => player.seek(seconds * 1000));
  }

  /** Pauses, and moves by whole frames, round the ends. */
  step(frames = 1): void {
    this.pause();
    this.#move((player) => player.step(frames));
  }

  /** @internal */
  connectedCallback(): void {
    // A property set before the element was defined hides the class's own.
    for (const name of [...PROPERTIES, "currentTime", "frame"]) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    (calm ??= matchMedia("(prefers-reduced-motion: reduce)")).addEventListener(
      "change",
      this.#obey,
    );
    this.#queue();
  }

  /** @internal */
  disconnectedCallback(): void {
    calm?.removeEventListener("change", this.#obey);
    // Queued, so that an element which is only being moved plays on.
    this.#queue();
  }

  /** @internal */
  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    if (name === "frame" && value && this.#session) this.frame = Number(value);
    // Setting the address again is the way to try again.
    if (name === "src" && this.#error) this.#ordered = [];
    this.#queue();
  }

  /** Attributes set together take effect together. */
  #queue(): void {
    if (!this.#queued) queueMicrotask(() => this.#flush());
    this.#queued = true;
  }

  #flush(): void {
    if (!this.#queued) return;
    this.#queued = false;
    try {
      this.#follow();
    } catch (error) {
      this.#begin(undefined, []);
      this.#report(asSpriteError(error), true);
    }
    this.#view.update();
    this.#obey();
  }

  /** Starts, keeps or ends the session, as the attributes say. */
  #follow(): void {
    const order = this.isConnected && !this.#waits() ? orderOf(this) : undefined;
    if (!this.isConnected) this.#sight?.disconnect();
    const wanted = [animationOf(this), settingsOf(this)] as const;
    const all = JSON.stringify(order);
    if (all === this.#ordered[0] && (order || !(this.#session ?? this.#error))) {
      return this.#session?.set(...wanted);
    }
    // A failure is not passed on to the next try.
    if (this.#error) this.#session?.close();
    const { canvas } = this.#view;
    const session = order && new Session(order, canvas, [...wanted], this.#listener, this.#session);
    this.#begin(session, [all, order && order.body.url.href + order.body.text]);
  }

  #begin(session: Session | undefined, ordered: [all?: string, sprite?: string]): void {
    const view = this.#view;
    if (!session) {
      this.#session?.close();
      // Gives back the canvas's own pixels.
      view.canvas.width = view.canvas.height = 1;
    }
    // Another sprite starts afresh, as in a <video>.
    if (ordered[1] !== this.#ordered[1] && this.#ordered[1]) this.#asked = undefined;
    [this.#session, this.#ordered] = [session, ordered];
    [this.#loaded, this.#error, this.#failed, this.#shown] = [false, null, false, undefined];
    view.tell();
    view.drawn &&= !!session && !this.poster;
    if (!view.drawn) view.canvas.getContext("2d")?.reset?.();
    if (!session) return;
    const start = this.getAttribute("frame");
    if (start) this.frame = Number(start);
    for (const seek of this.#seeks.splice(0)) session.control(seek);
  }

  /** Whether a lazy element is still far from the screen. */
  #waits(): boolean {
    if (this.loading !== "lazy" || this.#near || this.#session) return false;
    this.#sight ??= new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        this.#near = true;
        this.#sight?.disconnect();
        this.#queue();
      },
      { rootMargin: LAZY_MARGIN },
    );
    this.#sight.observe(this);
    return true;
  }

  readonly #listener: PlaybackListener = {
    choose: () => {
      const view = this.#view;
      const playback = this.#session?.playback;
      // Controls must not move from under the reader's finger.
      if (!this.#loaded || !this.controls) view.size = playback?.state().size;
      view.isText = playback?.cast[0].summary.isText ?? false;
      view.update();
      this.#session?.measure();
    },
    ready: (fault) => {
      const isFirst = !this.#loaded;
      const before = this.#shown;
      [this.#loaded, this.#error, this.#failed, this.#view.drawn] = [true, null, false, true];
      this.#shown = this.currentAnimation ?? undefined;
      this.#view.tell();
      this.#view.update();
      this.#obey();
      if (isFirst) this.#emit("load");
      else if (before !== this.#shown) this.#emit("animationchange");
      if (fault) this.#report(fault, false);
    },
    fail: (fault) => this.#report(fault, true),
    draw: () => {
      if (!this.#loaded) return;
      this.#view.controls?.show(this.#state(), this.#playing);
      this.#emit("timeupdate");
    },
    ended: () => {
      this.#obey();
      this.#emit("ended");
    },
  };

  #report(error: SpriteError, fatal: boolean): void {
    [this.#error, this.#failed] = [error, fatal];
    if (fatal && !(this.#loaded && this.controls)) this.#view.size = undefined;
    this.#view.tell(error.message, fatal);
    this.#view.update();
    this.#obey();
    this.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
  }

  /** Has the player play or pause as was asked, and tells of a change. */
  readonly #obey = (): void => {
    const wanted = !!this.#session && (this.#asked ?? (this.autoplay && !calm?.matches));
    const [runs, ended] = [wanted && !this.#failed, this.ended];
    const player = this.#session?.playback?.player;
    // One that has ended stays ready to play the next animation.
    if (!runs) player?.pause();
    else if (!ended) player?.play();
    const was = this.#playing;
    this.#playing = runs && !ended && (this.#loaded || !!this.#asked);
    this.#view.controls?.list(this.animations);
    this.#view.controls?.show(this.#state(), this.#playing);
    if (was !== this.#playing) this.#emit(this.#playing ? "play" : "pause");
  };

  #move(action: (player: Player) => void): void {
    this.#flush();
    if (!this.#session) this.#seeks.push(action);
    this.#session?.control(action);
    this.#obey();
  }

  #state(): PlayerState | undefined {
    return this.#loaded && !this.#failed ? this.#session?.state() : undefined;
  }

  #emit(type: string): void {
    this.dispatchEvent(new Event(type));
  }
}
