// Two players on one clock and under one camera.

import type { Settings, SpriteHandle } from "#wasm";
import { Controller } from "../../core/controller";
import { Scope } from "../../core/scope";
import { reducedMotion } from "../media";
import { steer, zoomTo } from "../parts/gestures";
import { observable } from "../workspace/observable";
import type { Both, Row } from "./model";

/** A longer gap between animation frames is a hidden tab or a stall, and is not caught up. */
const LONGEST_STEP = 500;
const SETTINGS: Settings = { margin: 20, keep: "recent" };

export class PlayerPair {
  /** Times are in milliseconds. Both start again when the longer animation is over. */
  readonly state = observable({
    playing: false,
    time: 0,
    duration: 0,
    /** The frame that each shows, and how many it has. */
    frames: [] as { frame: number; frames: number }[],
  });
  readonly #scope = new Scope();
  readonly #canvases: Both<HTMLCanvasElement>;
  readonly #both: Both<Controller>;
  /** Those whose version has the animation. */
  #shown: Controller[] = [];
  #request = 0;

  constructor(canvases: Both<HTMLCanvasElement>, handles: Both<SpriteHandle>) {
    const before = new Controller(canvases[0]);
    // Gestures on either canvas move this one's camera, which the other follows.
    const after: Controller = new Controller(canvases[1], () => {
      if (!this.#scope.closed) before.player.copyCamera(after.player);
    });
    [this.#canvases, this.#both] = [canvases, [before, after]];
    before.show([{ handle: handles[0] }]);
    after.show([{ handle: handles[1] }]);
    for (const controller of this.#both) {
      controller.followScreen();
      this.#scope.defer(() => controller.free());
    }
    for (const canvas of canvases) this.#scope.defer(steer(canvas, after.player, () => {}));
    const sizes = new ResizeObserver(() => this.fit());
    sizes.observe(canvases[1]);
    this.#scope.defer(() => sizes.disconnect());
    this.#scope.defer(() => this.pause());
    if (!reducedMotion.peek()) this.play();
  }

  /** Shows an animation from its start. */
  select(indices: Row["indices"], settings: Settings): void {
    // A component hears of the next pair a render after this one was freed.
    if (this.#scope.closed) return;
    this.#shown = this.#both.filter(({ player }, side) => {
      const index = indices[side];
      player.configure({ ...SETTINGS, ...settings });
      if (index !== undefined) player.select(index);
      return index !== undefined;
    });
    this.state.set({ duration: Math.max(0, ...this.#shown.map((it) => it.state().duration)) });
    this.fit();
    this.seek(0);
  }

  /** Fits both versions of the animation. */
  fit(): void {
    const [[before, after], [first, last = first]] = [this.#both, this.#shown];
    if (!first || !last) return;
    last.player.fitWith(first.player);
    for (const { player } of [before, after]) player.copyCamera(last.player);
  }

  zoom(to: "in" | "out"): void {
    zoomTo(this.#canvases[1], this.#both[1].player, to);
  }

  play(): void {
    let last: number | undefined;
    const tick = (now: number) => {
      const [{ time, duration }, elapsed] = [this.state, now - (last ?? now)];
      last = now;
      if (duration > 0 && elapsed <= LONGEST_STEP) this.seek((time + elapsed) % duration);
      this.#request = requestAnimationFrame(tick);
    };
    this.pause();
    this.#request = requestAnimationFrame(tick);
    this.state.set({ playing: true });
  }

  pause(): void {
    cancelAnimationFrame(this.#request);
    this.state.set({ playing: false });
  }

  seek(time: number): void {
    for (const { player } of this.#shown) player.seek(time);
    this.#publish(time);
  }

  /** Pauses, and moves by frames of the version that lasts longer. */
  step(frames: number): void {
    const [lead] = [...this.#shown].sort((a, b) => b.state().duration - a.state().duration);
    lead?.step(frames);
    this.#follow(lead);
  }

  /** Pauses on a frame of the new version. */
  showFrame(frame: number): void {
    if (this.#scope.closed) return;
    this.#both[1].seekFrame(frame);
    this.#follow(this.#both[1]);
  }

  free(): void {
    this.#scope.close();
  }

  #follow(lead: Controller | undefined): void {
    if (!lead) return;
    this.pause();
    const { time, frame, duration } = lead.state();
    for (const other of this.#shown.filter((it) => it !== lead)) {
      // Time cannot tell the frame of an animation that is held.
      if (duration > 0) other.player.seek(time);
      else other.seekFrame(frame);
    }
    this.#publish(time);
  }

  #publish(time: number): void {
    const frames = this.#both.map((it) => it.state());
    const isSame = frames.every(({ frame, frames }, side) => {
      return frame === this.state.frames[side]?.frame && frames === this.state.frames[side].frames;
    });
    this.state.set(isSame ? { time } : { time, frames });
  }
}
