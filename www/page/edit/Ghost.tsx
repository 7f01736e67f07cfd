import { animationName } from "../words";
import { type OpenSprite, workspace } from "../workspace";
import { Group, Numbers } from "./fields";

/** What to line the art up against. */
export function Ghost({ sprite }: { sprite: OpenSprite }) {
  const { animations } = sprite.summary;
  const { ghost } = sprite.settings;
  const index = sprite.indexOf(ghost?.animation);
  const count = animations[index ?? -1]?.frames ?? 0;
  const choose = (value: string) => {
    const animation = value ? sprite.names[Number(value)] : undefined;
    sprite.settings.set({ ghost: animation === undefined ? undefined : { animation, frame: 0 } });
  };
  return (
    <Group title="Line up against">
      <label class="field">
        Ghost
        <select value={index ?? ""} onChange={(event) => choose(event.currentTarget.value)}>
          <option value="">None</option>
          {animations.map(({ name }, index) => (
            <option key={index} value={index}>
              {animationName(name)}
            </option>
          ))}
        </select>
      </label>
      {ghost && index !== undefined && (
        <Numbers
          label="Ghost's frame"
          values={[ghost.frame + 1]}
          min={1}
          whole
          onChange={([number]) => {
            if (number <= count) sprite.settings.set({ ghost: { ...ghost, frame: number - 1 } });
            return number <= count;
          }}
        />
      )}
      <label class="field">
        Onion skin
        <span>
          <input
            type="checkbox"
            checked={workspace.backdrop.overlays.includes("onion")}
            onChange={() => workspace.toggleOverlay("onion")}
          />
        </span>
      </label>
    </Group>
  );
}
