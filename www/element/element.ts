// <sprite-scope>: a sprite that plays as a <video> does.

import type { PlayerState } from "#wasm";
import { asSpriteError, type SpriteError } from "../core/errors";
import type { PlaybackListener } from "../core/playback";
import { attributeOf, PROPERTIES, SpriteScopeAttributes } from "./attributes";
import { readAfresh } from "./loader";
import { animationOf, requestOf, settingsOf } from "./request";
import { type Command, offered, Session } from "./session";
import { View } from "./view";

/** How near the screen a lazy element must come. */
const LAZY_MARGIN = "400px";

let reducedMotion: MediaQueryList | undefined;

/**
 * Plays a sprite from its original files. It fires `load`, `error`, `play`, `pause`, `ended`,
 * `timeupdate` and `animationchange`, none of which bubbles.
 */
export class SpriteScopeElement extends SpriteScopeAttributes {
  static readonly observedAttributes: string[] = [...PROPERTIES.map(attributeOf), "frame"];

  readonly #view = new View(this);
  #session: Session | undefined;
  /** The session's request as JSON, and the part of that which names the sprite. */
  #requested: [all?: string, sprite?: string] = [];
  #loaded = false;
  #error: SpriteError | null = null;
  /** Whether the error leaves nothing to show. */
  #failed = false;
  /** What a script or the reader last asked for. Until then `autoplay` decides. */
  #asked: boolean | undefined;
  #playing = false;
  #shown: string | undefined;
  #queued = false;
  #seeks: Command[] = [];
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
    this.#move((playback) => playback.seekFrame(index));
  }

  get frameCount(): number {
    return this.#state()?.frames ?? 0;
  }

  /** Plays, from the start if it has ended. Before the sprite is loaded, it plays once it is. */
  play(): Promise<void> {
    this.#flush();
    this.#asked = true;
    if (this.ended) this.#session?.control((playback) => playback.play());
    this.#syncPlayState();
    return Promise.resolve();
  }

  pause(): void {
    this.#flush();
    this.#asked = false;
    this.#syncPlayState();
  }

  /** Goes to a time, in seconds. */
  seek(seconds: number): void {
    this.#move((playback) => playback.seek(+seconds));
  }

  /** Pauses, and moves by whole frames, round the ends. */
  step(frames = 1): void {
    this.pause();
    this.#move((playback) => playback.step(frames));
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
    (reducedMotion ??= matchMedia("(prefers-reduced-motion: reduce)")).addEventListener(
      "change",
      this.#syncPlayState,
    );
    this.#queue();
  }

  /** @internal */
  disconnectedCallback(): void {
    reducedMotion?.removeEventListener("change", this.#syncPlayState);
    // Queued, so that an element which is only being moved plays on.
    this.#queue();
  }

  /** @internal */
  adoptedCallback(): void {
    this.#view.restyle();
  }

  /** @internal */
  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    if (name === "frame" && value && this.#session) this.frame = Number(value);
    // Setting the address again is the way to try again.
    if (name === "src" && this.#error) this.#requested = [];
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
    this.#syncPlayState();
  }

  /** Starts, keeps or ends the session, as the attributes say. */
  #follow(): void {
    const request = this.isConnected && !this.#waits() ? requestOf(this) : undefined;
    if (!this.isConnected) this.#sight?.disconnect();
    const wanted = [animationOf(this), settingsOf(this)] as const;
    const all = JSON.stringify(request);
    if (all === this.#requested[0] && (request || !(this.#session ?? this.#error))) {
      return this.#session?.set(...wanted);
    }
    // A failure is not passed on to the next try.
    if (this.#error) this.#session?.close();
    const { canvas } = this.#view;
    const session =
      request && new Session(request, canvas, [...wanted], this.#listener, this.#session);
    this.#begin(session, [all, request && request.body.url.href + request.body.text]);
  }

  #begin(session: Session | undefined, requested: [all?: string, sprite?: string]): void {
    const view = this.#view;
    if (!session) {
      this.#session?.close();
      // Gives back the canvas's own pixels.
      view.canvas.width = view.canvas.height = 1;
    }
    // Another sprite starts afresh, as in a <video>.
    if (requested[1] !== this.#requested[1] && this.#requested[1]) this.#asked = undefined;
    [this.#session, this.#requested] = [session, requested];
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
      this.#syncPlayState();
      if (isFirst) this.#emit("load");
      else if (before !== this.#shown) this.#emit("animationchange");
      if (fault) this.#report(fault, false);
    },
    fail: (fault) => this.#report(fault, true),
    draw: () => {
      if (!this.#loaded) return;
      this.#showPlace();
      this.#emit("timeupdate");
    },
    ended: () => {
      this.#syncPlayState();
      this.#emit("ended");
    },
  };

  #report(error: SpriteError, fatal: boolean): void {
    [this.#error, this.#failed] = [error, fatal];
    if (error.code !== "broken" && error.code !== "animation") readAfresh();
    if (fatal && !(this.#loaded && this.controls)) this.#view.size = undefined;
    this.#view.tell(error.message, fatal);
    this.#view.update();
    this.#syncPlayState();
    this.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
  }

  /** Has the player play or pause as was asked, and tells of a change. */
  readonly #syncPlayState = (): void => {
    const wanted = !!this.#session && (this.#asked ?? (this.autoplay && !reducedMotion?.matches));
    const [runs, ended] = [wanted && !this.#failed, this.ended];
    const player = this.#session?.playback?.player;
    // One that has ended stays ready to play the next animation.
    if (!runs) player?.pause();
    else if (!ended) player?.play();
    const was = this.#playing;
    this.#playing = runs && !ended && (this.#loaded || !!this.#asked);
    const turns = this.#session?.playback?.cast[0].summary.facings;
    this.#view.controls?.list(offered(this.animations, this.only), turns ? this.facing : undefined);
    this.#showPlace();
    if (was !== this.#playing) this.#emit(this.#playing ? "play" : "pause");
  };

  #showPlace(): void {
    const { controls } = this.#view;
    const state = controls && this.#state();
    // A dancer's picker stays on the first step, as the steps follow each other.
    const index = this.#session?.playback?.chosen;
    controls?.show(state, this.#playing, state && this.animations[index ?? -1]);
  }

  #move(action: Command): void {
    this.#flush();
    if (!this.#session) this.#seeks.push(action);
    this.#session?.control(action);
    this.#syncPlayState();
  }

  #state(): PlayerState | undefined {
    return this.#loaded && !this.#failed ? this.#session?.state() : undefined;
  }

  #emit(type: string): void {
    this.dispatchEvent(new Event(type));
  }
}
