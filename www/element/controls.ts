// The play button, the scrubber, and the pickers of the animation and the facing.

import type { PlayerState } from "#wasm";
import { part } from "./parts";

/** What the controls act on. */
export interface Controlled {
  readonly paused: boolean;
  animation: string;
  facing: number;
  frame: number;
  play(): unknown;
  pause(): void;
}

/** Keypad digits, once around. */
const FACINGS = "21478963";
const COMPASS = "South South-west West North-west North North-east East South-east".split(" ");

export class Controls {
  readonly bar = part("div", "controls", { role: "group", "aria-label": "Sprite controls" });
  readonly #button = part("button", "play", { type: "button" });
  readonly #scrubber = part("input", "scrubber", { type: "range", "aria-label": "Frame" });
  readonly #picker = part("select", "picker", { "aria-label": "Animation" });
  readonly #facing = part("select", "facing", { "aria-label": "Facing" });
  #names: string[] = [];
  /** The animation and the facing that the pickers show. */
  #picked: [animation?: string | null, facing?: number] = [];

  constructor(target: Controlled) {
    this.bar.append(this.#button, this.#scrubber, this.#picker, this.#facing);
    COMPASS.forEach((name, at) => this.#facing.add(new Option(name, FACINGS[at])));
    this.#facing.onchange = () => (target.facing = +this.#facing.value);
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

  /** Fills the pickers. Only a sprite that has facings has a `facing`. */
  list(names: string[], facing?: number): void {
    this.#facing.hidden = !facing;
    if (this.#picked[1] !== facing) this.#facing.value = `${(this.#picked[1] = facing)}`;
    if (names.length > 0 && names.join("\n") === this.#names.join("\n")) return;
    this.#names = names;
    this.#picked[0] = undefined;
    this.#picker.replaceChildren();
    for (const name of names) this.#picker.add(new Option(name.trim() || "(no name)", name));
    this.#picker.hidden = names.length < 2;
  }

  /** Shows where the player is, or without a state that there is nothing to play. */
  show(state: PlayerState | undefined, playing: boolean, animation?: string | null): void {
    const { frame = 0, frames = 1 } = state ?? {};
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
    if (this.#picked[0] === animation) return;
    this.#picked[0] = animation;
    this.#picker.selectedIndex = this.#names.indexOf(animation as string);
  }
}
