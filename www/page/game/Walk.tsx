import { observable, type Observable } from "../workspace/observable";
import { NumberBox } from "./form";

export type WalkSettings = Observable<{ isOn: boolean; speed: number }>;

/** In pixels a second. */
const [FASTEST_SLIDER, FASTEST] = [400, 5000];

export function createWalk(speed: number): WalkSettings {
  return observable({ isOn: false, speed });
}

/** Turns walking on, and sets its speed. */
export function Walk({ walk, onStart }: { walk: WalkSettings; onStart: () => void }) {
  const toggle = () => {
    walk.set({ isOn: !walk.isOn });
    if (walk.isOn) onStart();
  };
  return (
    <>
      <button type="button" aria-pressed={walk.isOn} onClick={toggle}>
        Walk
      </button>
      {walk.isOn && (
        <label class="speed">
          <NumberBox
            label="Walking speed in pixels a second"
            min={0}
            max={FASTEST}
            step="any"
            value={walk.speed}
            onChange={(speed) => walk.set({ speed })}
          />
          px/s
          <input
            type="range"
            aria-label="Walking speed"
            max={FASTEST_SLIDER}
            value={walk.speed}
            onInput={(event) => walk.set({ speed: event.currentTarget.valueAsNumber })}
          />
        </label>
      )}
    </>
  );
}
