// Where the selected sprite's playing has got to, and the commands that move it.

import type { Player, PlayerState } from "#wasm";
import { batch, computed, signal } from "@preact/signals";
import type { Controller } from "../../core/controller";
import { fileName } from "../../core/paths";
import { reducedMotion } from "../media";
import { observable } from "./observable";
import { enter, mountPlayer, type PlayerEvents } from "./player";
import { inBackground } from "./traps";
import type { Workspace } from "./workspace";

const CANVAS_LOST =
  "The browser has dropped the picture, perhaps for lack of graphics memory. It comes back when the browser allows.";

type State = Omit<PlayerState, "time" | "size" | "corner"> & { isLoading: boolean };

export class Viewport {
  readonly #workspace: Workspace;
  readonly #state = observable<State>({
    ...{ animation: 0, frame: 0, frames: 0, duration: 0, fps: 0, zoom: 1 },
    ...{ loop: false, playing: false, ended: false, performing: false, isLoading: false },
  });
  /** Counts the player's changes. */
  readonly #changes = signal(0);
  readonly #frame = computed(() => {
    const sprite = this.#workspace.library.selected;
    if (sprite?.showsStage) return undefined;
    return sprite?.handle?.frame(this.state.animation, this.state.frame, sprite.settings.facing);
  });
  #controller: Controller | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  /** The player's state. Its `animation` is an index into the selected sprite's summary. */
  get state(): Readonly<State> {
    return this.#state;
  }

  /** The animation that shows. */
  get animation() {
    return this.#workspace.library.selected?.summary.animations[this.state.animation];
  }

  /** What that animation is referred to by. */
  get animationName(): string | undefined {
    return this.#workspace.library.selected?.names[this.state.animation];
  }

  /** The frame that shows. */
  get frame() {
    return this.#frame.value;
  }

  /** Where the sprite's position is on the canvas, in CSS pixels. */
  get origin(): [number, number] {
    void this.#changes.value;
    return this.#controller?.player.origin() ?? [0, 0];
  }

  /** Shows the selected sprite on a canvas. Gives its player, and what undoes this. */
  mount(
    canvas: HTMLCanvasElement,
    start = (events: PlayerEvents) => mountPlayer(canvas, this.#workspace, events),
  ): [Player, () => void] {
    const { status } = this.#workspace;
    const [controller, free] = start({
      change: (changed, isLoading) => this.#follow(changed, isLoading),
      imageFailed: (path, reason) => this.#imageFailed(path, reason),
      canvasLost: (isLost) => (isLost ? status.warn(CANVAS_LOST) : status.dismiss(CANVAS_LOST)),
    });
    this.#controller = controller;
    const unmount = () => {
      // Another screen's canvas may have taken over already.
      if (this.#controller === controller) this.#controller = undefined;
      free();
    };
    return [controller.player, unmount];
  }

  /** Calls the player, and brings the page up to date without waiting for it to draw. */
  control(action: (player: Player) => void): void {
    this.#command((controller) => controller.control(action));
  }

  /** Components call the workspace's `selectAnimation`, which first commits any typing. */
  showAnimation(name: string): void {
    const sprite = this.#workspace.library.selected;
    const index = sprite?.indexOf(name);
    if (!sprite || sprite.isStage || index === undefined) return;
    const { settings } = sprite;
    if (settings.showsStandIn) return settings.set({ showsStandIn: false, animation: name });
    if (index !== this.state.animation || settings.rotation !== undefined) {
      // These belong to one animation.
      settings.set({ fps: undefined, reverse: false, rotation: undefined });
    }
    settings.set({ animation: name });
    this.control((player) => {
      player.select(index);
      if (player.state().ended && !reducedMotion.peek()) player.play();
    });
  }

  /** Goes back to what the sprite does by itself, such as a character's dance. */
  restart(): void {
    const sprite = this.#workspace.library.selected;
    if (sprite?.settings.animation === undefined || sprite.showsStage) return;
    sprite.settings.set({ animation: undefined, pausedAt: undefined });
    this.#command((controller) => enter(controller, sprite));
  }

  /** Whether the animation that shows lacks any of its images. */
  lacksImages(): boolean {
    return !!this.#controller?.player.gap();
  }

  togglePlay(): void {
    this.#command((it) => (it.state().playing ? it.pause() : it.play()));
  }

  pause(): void {
    this.#command((it) => it.pause());
  }

  /** Pauses on a frame of the current animation. */
  goToFrame(index: number): void {
    this.#command((it) => (it.pause(), it.seekFrame(index)));
  }

  step(frames: number): void {
    this.#command((it) => it.step(frames));
  }

  #command(action: (controller: Controller) => void): void {
    const controller = this.#controller;
    if (!controller) return;
    action(controller);
    this.#follow(controller);
  }

  #follow(controller: Controller, isLoading?: boolean): void {
    batch(() => {
      this.#state.set({ ...controller.state(), ...(isLoading !== undefined && { isLoading }) });
      this.#changes.value = this.#changes.peek() + 1;
    });
  }

  /** The core now knows the image to be unreadable, so reading again puts that in Problems. */
  #imageFailed(path: string, reason: string): void {
    const { library, status } = this.#workspace;
    const sprite = library.selected;
    if (!sprite) return;
    status.warn(`${fileName(path)} could not be shown. ${reason}`, sprite.path);
    for (const part of [sprite, ...sprite.worn]) inBackground(part.read());
  }
}
