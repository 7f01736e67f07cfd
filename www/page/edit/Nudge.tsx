import type { Movement } from "#wasm";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Icon } from "../parts/Icon";
import { useRepeating } from "../parts/repeating";
import { type EditTarget, editor, type OpenSprite } from "../workspace";
import type { How } from "../workspace/editor";
import { Group } from "./fields";
import { onArrows } from "./keys";

const SCOPES = { animation: "Whole animation", frame: "This frame" };
const WAYS = [
  ["left", -1, 0, 270],
  ["up", 0, -1, 0],
  ["down", 0, 1, 180],
  ["right", 1, 0, 90],
] as const;

/** Moves the art of the frame or the animation, whichever is chosen. */
export function nudge(
  target: EditTarget | undefined,
  by: Movement,
  how: How = { gesture: editor.run("nudge") },
) {
  editor.holdPose();
  if (target?.sprite.settings.nudges === "frame") {
    return editor.edit(target, { sparrow: { nudgeFrame: by } }, how);
  }
  const isCharacter = !!target?.sprite.summary.sings;
  const request = isCharacter ? { character: { nudge: by } } : { sparrow: { nudgeAnimation: by } };
  return editor.edit(target, request, how);
}

export function Nudge({ sprite, children }: { sprite: OpenSprite; children?: ComponentChildren }) {
  return (
    <Group title="Position">
      <label class="field">
        Move
        <select
          value={sprite.settings.nudges}
          onChange={(event) => {
            sprite.settings.set({ nudges: event.currentTarget.value as keyof typeof SCOPES });
            editor.holdPose();
          }}
        >
          {Object.entries(SCOPES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {children}
      <NudgePad onNudge={(steps) => nudge(editor.target, { steps })} />
      <p class="hint">
        Drag the art to move it.
        <span class="for-keys"> Or click it and use the arrow keys; Shift moves by 10.</span>
        <span class="for-touch"> Two fingers move the view.</span>
      </p>
    </Group>
  );
}

/** Four arrows that each give a step, right and down. */
export function NudgePad({ onNudge }: { onNudge: (steps: [number, number]) => void }) {
  const stride = useSignal(1);
  const repeating = useRepeating();
  return (
    <div class="field">
      Nudge
      <div class="pad" role="group" aria-label="Nudge" onKeyDown={onArrows(onNudge)}>
        {WAYS.map(([name, x, y, bearing]) => (
          <button
            key={name}
            type="button"
            class="outlined"
            aria-label={`Nudge ${name}`}
            style={{ "--bearing": `${bearing}deg` }}
            {...repeating(({ shiftKey }) => {
              const size = shiftKey ? 10 : stride.value;
              onNudge([x * size, y * size]);
            })}
          >
            <Icon name="arrow" />
          </button>
        ))}
        <button
          type="button"
          title="Steps of 10"
          aria-pressed={stride.value === 10}
          onClick={() => (stride.value = stride.value === 1 ? 10 : 1)}
        >
          ×10
        </button>
      </div>
    </div>
  );
}
