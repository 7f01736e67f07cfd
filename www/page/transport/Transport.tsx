import { IconButton } from "../parts/Icon";
import { current } from "../state/library";
import { pace, speed } from "../state/look";
import {
  duration,
  fps,
  frameCount,
  frameIndex,
  goToFrame,
  looping,
  playing,
  step,
  togglePlay,
} from "../state/playing";
import { rounded, seconds } from "../words";
import { Filmstrip } from "./Filmstrip";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

/** Play, step and scrub. */
export function Transport() {
  const single = frameCount.value < 2;
  return (
    <section class="transport" aria-label="Playback">
      <div class="transport-buttons">
        <IconButton
          icon="first"
          label="First frame"
          disabled={single}
          onClick={() => goToFrame(0)}
        />
        <IconButton
          icon="previous"
          label="Previous frame"
          disabled={single}
          onClick={() => step(-1)}
        />
        <IconButton
          class="primary"
          icon={playing.value ? "pause" : "play"}
          label={playing.value ? "Pause" : "Play"}
          onClick={togglePlay}
        />
        <IconButton icon="next" label="Next frame" disabled={single} onClick={() => step(1)} />
        <IconButton
          icon="last"
          label="Last frame"
          disabled={single}
          onClick={() => goToFrame(frameCount.value - 1)}
        />
      </div>
      <div class="transport-pace">
        <IconButton
          icon="loop"
          label="Loop"
          pressed={looping.value}
          onClick={() => (pace.value = { ...pace.value, loop: !looping.value })}
        />
        <IconButton
          icon="reverse"
          label="Reverse"
          pressed={!!pace.value.reverse}
          onClick={() => (pace.value = { ...pace.value, reverse: !pace.value.reverse })}
        />
        <select
          aria-label="Speed"
          title="Speed"
          value={speed.value}
          onChange={(event) => (speed.value = Number(event.currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
        <Rate />
      </div>
      <Filmstrip />
      <Position />
    </section>
  );
}

/** The rate to preview at: frames a second, or for a sprite that counts ticks its slowdown. */
function Rate() {
  const tick = current.value?.summary.tick;
  // Turns a rate into a slowdown, and back.
  const convert = (value: number) => (tick && value > 0 ? 1000 / tick / value : value);
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const valid = input.value !== "" && input.valueAsNumber >= 0;
    pace.value = { ...pace.value, fps: valid ? convert(input.valueAsNumber) : undefined };
    if (!valid) input.value = rounded(convert(fps.value));
  };
  return (
    <label
      class={pace.value.fps === undefined ? "rate" : "rate changed"}
      title="Previews another rate. Empty it to go back to the file's."
    >
      <input
        type="number"
        min={0}
        step={tick ? 1 : "any"}
        value={rounded(convert(fps.value))}
        onChange={onChange}
      />
      {tick ? "slowdown" : "fps"}
    </label>
  );
}

function Position() {
  return (
    <output class="position" aria-label="Frame" aria-live="off">
      {Math.min(frameIndex.value + 1, frameCount.value)} / {frameCount.value}
      <span class="quiet">{duration.value > 0 ? seconds(duration.value) : "held"}</span>
    </output>
  );
}
