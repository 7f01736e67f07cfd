import { IconButton } from "../parts/Icon";
import { rounded, seconds } from "../words";
import { type OpenSprite, viewport } from "../workspace";
import { Filmstrip } from "./Filmstrip";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

/** Play, step and scrub. */
export function Transport({ sprite }: { sprite: OpenSprite }) {
  const { settings } = sprite;
  const single = viewport.state.frames < 2;
  return (
    <section class="transport" aria-label="Playback">
      <div class="transport-buttons">
        <IconButton
          icon="first"
          label="First frame"
          disabled={single}
          onClick={() => viewport.goToFrame(0)}
        />
        <IconButton
          icon="previous"
          label="Previous frame"
          disabled={single}
          onClick={() => viewport.step(-1)}
        />
        <IconButton
          class="primary"
          icon={viewport.state.playing ? "pause" : "play"}
          label={viewport.state.playing ? "Pause" : "Play"}
          onClick={() => viewport.togglePlay()}
        />
        <IconButton
          icon="next"
          label="Next frame"
          disabled={single}
          onClick={() => viewport.step(1)}
        />
        <IconButton
          icon="last"
          label="Last frame"
          disabled={single}
          onClick={() => viewport.goToFrame(viewport.state.frames - 1)}
        />
      </div>
      <div class="transport-pace">
        <IconButton
          icon="loop"
          label="Loop"
          pressed={viewport.state.loop}
          onClick={() => settings.set({ loop: !viewport.state.loop })}
        />
        <IconButton
          icon="reverse"
          label="Reverse"
          pressed={settings.reverse}
          onClick={() => settings.set({ reverse: !settings.reverse })}
        />
        <select
          aria-label="Speed"
          title="Speed"
          value={sprite.settings.speed}
          onChange={(event) => settings.set({ speed: Number(event.currentTarget.value) })}
        >
          {[...new Set([...SPEEDS, settings.speed])]
            .sort((a, b) => a - b)
            .map((each) => (
              <option key={each} value={each}>
                {each}×
              </option>
            ))}
        </select>
        <Rate sprite={sprite} />
      </div>
      <Filmstrip sprite={sprite} />
      <Position />
    </section>
  );
}

/** The rate to preview at: frames a second, or for a sprite that counts ticks its slowdown. */
function Rate({ sprite }: { sprite: OpenSprite }) {
  const { tick } = sprite.summary;
  // Turns a rate into a slowdown, and back.
  const convert = (value: number) => (tick && value > 0 ? 1000 / tick / value : value);
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const valid = input.value !== "" && input.valueAsNumber >= 0;
    sprite.settings.set({ fps: valid ? convert(input.valueAsNumber) : undefined });
    if (!valid) input.value = rounded(convert(viewport.state.fps));
  };
  return (
    <label
      class={sprite.settings.fps === undefined ? "rate" : "rate changed"}
      title="Previews another rate. Empty it to go back to the file's."
    >
      <input
        type="number"
        min={0}
        step={tick ? 1 : "any"}
        value={rounded(convert(viewport.state.fps))}
        onChange={onChange}
      />
      {tick ? "slowdown" : "fps"}
    </label>
  );
}

function Position() {
  return (
    <output class="position" aria-label="Frame" aria-live="off">
      {Math.min(viewport.state.frame + 1, viewport.state.frames)} / {viewport.state.frames}
      <span class="quiet">
        {viewport.state.duration > 0 ? seconds(viewport.state.duration) : "held"}
      </span>
    </output>
  );
}
