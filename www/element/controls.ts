// The play button, the scrubber and the animation picker.

import type { PlayerState } from "#wasm";
import { part } from "./parts";

/** What the controls act on. */
export interface Controlled {
  readonly paused: boolean;
  animation: string;
  frame: number;
  play(): unknown;
  pause(): void;
}

export class Controls {
  readonly bar = part("div", "controls", { role: "group", "aria-label": "Sprite controls" });
  readonly #button = part("button", "play", { type: "button" });
  readonly #scrubber = part("input", "scrubber", { type: "range", "aria-label": "Frame" });
  readonly #picker = part("select", "picker", { "aria-label": "Animation" });
  #names: string[] = [];
  #picked: number | undefined;

  constructor(target: Controlled) {
    this.bar.append(this.#button, this.#scrubber, this.#picker);
    this.#button.onclick = () => (target.paused ? target.play() : target.pause());
    this.#scrubber.oninput = () => {
      const frame = this.#scrubber.valueAsNumber;
      target.pause();
      target.frame = frame;
    };
    this.#picker.onchange = () => (target.animation = this.#picker.value);
    this.list([]);
    this.show(undefined, false);
  }

  /** Fills the picker. */
  list(names: string[]): void {
    if (names.length > 0 && names.join("\n") === this.#names.join("\n")) return;
    this.#names = names;
    this.#picked = undefined;
    this.#picker.replaceChildren();
    for (const name of names) this.#picker.add(new Option(name.trim() || "(no name)", name));
    this.#picker.hidden = names.length < 2;
  }

  /** Shows where the player is, or without a state that there is nothing to play. */
  show(state: PlayerState | undefined, playing: boolean): void {
    const { frame = 0, frames = 1, animation = -1 } = state ?? {};
    const label = playing ? "Pause" : "Play";
    if (this.#button.title !== label) {
      this.#button.title = label;
      this.#button.setAttribute("aria-label", label);
      this.#button.classList.toggle("playing", playing);
    }
    this.#button.disabled = this.#scrubber.disabled = !state;
    if (this.#scrubber.max !== `${frames - 1}`) this.#scrubber.max = `${frames - 1}`;
    this.#scrubber.valueAsNumber = frame;
    this.#scrubber.setAttribute("aria-valuetext", `${frame + 1} of ${frames}`);
    // Setting it on every frame would undo the reader's moves in the open list.
    if (this.#picked !== animation) this.#picker.selectedIndex = this.#picked = animation;
  }
}
