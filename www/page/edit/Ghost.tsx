import type { Item } from "../state/library";
import { ghost, overlays, toggleOverlay } from "../state/look";
import { animationName } from "../words";
import { Group, Numbers } from "./fields";

/** What to line the art up against. */
export function Ghost({ item }: { item: Item }) {
  const { animations } = item.summary;
  const shown = ghost.value;
  const count = animations[shown?.animation ?? -1]?.frames ?? 0;
  const choose = (value: string) =>
    (ghost.value = value ? { animation: Number(value), frame: 0 } : undefined);
  return (
    <Group title="Line up against">
      <label class="field">
        Ghost
        <select
          value={shown?.animation ?? ""}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="">None</option>
          {animations.map(({ name }, index) => (
            <option key={index} value={index}>
              {animationName(name)}
            </option>
          ))}
        </select>
      </label>
      {shown && (
        <Numbers
          label="Ghost's frame"
          values={[shown.frame + 1]}
          min={1}
          whole
          onChange={([number]) =>
            number <= count && (ghost.value = { ...shown, frame: number - 1 })
          }
        />
      )}
      <label class="field">
        Onion skin
        <span>
          <input
            type="checkbox"
            checked={overlays.value.includes("onion")}
            onChange={() => toggleOverlay("onion")}
          />
        </span>
      </label>
    </Group>
  );
}
