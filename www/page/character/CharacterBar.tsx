import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Icon } from "../parts/Icon";
import { capitalised } from "../words";
import { type OpenSprite, viewport } from "../workspace";
import { inBackground } from "../workspace/traps";
import "./character.css";
import {
  held,
  LANES,
  listenToArrows,
  press,
  release,
  setBpm,
  setSlot,
  slotOf,
  togglePlayTest,
} from "./play-test";

const SLOTS = ["opponent", "player"] as const;

/** The controls that only a Funkin' character has: its slot, its stage and the play-test. */
export function CharacterBar({ sprite }: { sprite: OpenSprite }) {
  if (!sprite.summary.sings) return null;
  const toStage = () =>
    inBackground(import("../stage/show").then(({ showOnStage }) => showOnStage(sprite)));
  return (
    <div class="toolbar character-bar" role="group" aria-label="Character">
      <div class="slots" role="group" aria-label="Slot">
        {SLOTS.map((slot) => (
          <button
            key={slot}
            type="button"
            aria-pressed={slotOf(sprite) === slot}
            onClick={() => setSlot(sprite, slot)}
          >
            {capitalised(slot)}
          </button>
        ))}
      </div>
      <button type="button" class="to-stage" aria-label="Show on a stage" onClick={toStage}>
        <Icon name="camera" />
        <span class="long">Show on a stage</span>
        <span class="short">Stage</span>
      </button>
      <span class="spacer" />
      {viewport.state.performing && <Pad sings={sprite.summary.sings} />}
      <Tempo bpm={sprite.settings.bpm} onChange={(bpm) => setBpm(sprite, bpm)} />
      <button type="button" aria-pressed={viewport.state.performing} onClick={togglePlayTest}>
        <Icon name="play" />
        Play-test
      </button>
    </div>
  );
}

export function Tempo({ bpm, onChange }: { bpm: number; onChange: (bpm: number) => void }) {
  return (
    <label>
      <input
        type="number"
        min={1}
        max={1000}
        step="any"
        required
        defaultValue={bpm}
        onInput={({ currentTarget: field }) => {
          if (field.validity.valid) onChange(field.valueAsNumber);
        }}
        // Gives the arrow keys back to the character.
        onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
        onBlur={(event) => (event.currentTarget.valueAsNumber = bpm)}
      />
      BPM
    </label>
  );
}

/** The four arrows, for fingers and to show the keys. While it shows, the arrow keys sing. */
export function Pad({ sings }: { sings: boolean[] }) {
  const misses = useSignal(false);
  useEffect(listenToArrows, []);
  const sing = (lane: number, { shiftKey }: MouseEvent) => press(lane, shiftKey || misses.value);
  return (
    <div class="pad" role="group" aria-label="Notes">
      {!sings.includes(true) && <small>No sing poses</small>}
      {LANES.map(({ name, bearing }, lane) => (
        <button
          key={name}
          type="button"
          class={held.value.includes(lane) ? "held" : ""}
          style={{ "--bearing": `${bearing}deg` }}
          aria-label={`Sing ${name}`}
          title={`Sing ${name}: the ${name} arrow key`}
          disabled={!sings[lane]}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            sing(lane, event);
          }}
          onLostPointerCapture={() => release(lane)}
          onContextMenu={(event) => event.preventDefault()}
          // A keyboard or a screen reader clicks without a pointer.
          onClick={(event) => event.detail === 0 && (sing(lane, event), release(lane))}
        >
          <Icon name="arrow" />
        </button>
      ))}
      <button
        type="button"
        title="These arrows miss their notes. On a keyboard, hold Shift."
        aria-pressed={misses.value}
        onClick={() => (misses.value = !misses.value)}
      >
        Miss
      </button>
    </div>
  );
}
