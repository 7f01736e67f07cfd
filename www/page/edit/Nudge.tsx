import type { Movement } from "#wasm";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Icon } from "../parts/Icon";
import { edit, form, type How, run } from "../state/editing";
import { control } from "../state/playing";
import { Group } from "./fields";
import { onArrows } from "./keys";

const SCOPES = { animation: "The whole animation", frame: "This frame" };
const WAYS = [
  ["left", -1, 0, 270],
  ["up", 0, -1, 0],
  ["down", 0, 1, 180],
  ["right", 1, 0, 90],
] as const;

const scope = signal<keyof typeof SCOPES>("animation");
const stride = signal(1);

/** Moves the art of the frame or the animation, whichever is chosen. */
export function nudge(by: Movement, how: How = { gesture: run("nudge") }) {
  if (scope.peek() === "frame") {
    control((player) => player.pause());
    return edit({ sparrow: { nudgeFrame: by } }, how);
  }
  const shown = form.peek();
  const isCharacter = typeof shown === "object" && shown.kind === "character";
  return edit(
    isCharacter ? { character: { nudge: by } } : { sparrow: { nudgeAnimation: by } },
    how,
  );
}

export function Nudge({ children }: { children?: ComponentChildren }) {
  return (
    <Group title="Position">
      <label class="field">
        Move
        <select
          value={scope.value}
          onChange={(event) => (scope.value = event.currentTarget.value as keyof typeof SCOPES)}
        >
          {Object.entries(SCOPES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {children}
      <div class="field">
        Nudge
        <div
          class="pad"
          role="group"
          aria-label="Nudge"
          onKeyDown={onArrows((steps) => nudge({ steps }))}
        >
          {WAYS.map(([name, x, y, bearing]) => (
            <button
              key={name}
              type="button"
              class="outlined"
              aria-label={`Nudge ${name}`}
              style={{ "--bearing": `${bearing}deg` }}
              onClick={({ shiftKey }) => {
                const size = shiftKey ? 10 : stride.value;
                nudge({ steps: [x * size, y * size] });
              }}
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
      <p class="hint">
        Drag the art on stage, or click it and use the arrow keys; Shift moves by 10.
      </p>
    </Group>
  );
}
