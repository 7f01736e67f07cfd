import { useSignal } from "@preact/signals";
import { type OpenSprite, viewport, workspace } from "../workspace";

/** Plays actions as the game asks for them: by name, or a group in turn. */
export function Actions({ sprite }: { sprite: OpenSprite }) {
  const { rotations } = sprite.summary;
  const answer = useSignal("");
  const ask = (name: string) => {
    const found = name === "" ? undefined : sprite.resolve(name);
    const isExact = (found ?? name) === name;
    answer.value = isExact ? "" : `There is no action “${name}”, so ${found} plays.`;
    workspace.selectAnimation(found);
  };
  const rotate = (value: string) => {
    const rotation = value === "" ? undefined : Number(value);
    sprite.settings.set({ rotation, loop: undefined, fps: undefined, reverse: false });
    viewport.control((player) => player.play());
  };
  return (
    <section>
      <h3>Actions</h3>
      {rotations.length > 0 && (
        <label class="field">
          Play in turn
          <select
            value={sprite.settings.rotation ?? ""}
            onChange={(event) => rotate(event.currentTarget.value)}
          >
            <option value="">Off</option>
            {rotations.map((name, index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <label class="field">
        Ask for
        <input
          type="text"
          placeholder="Any action's name"
          autocapitalize="off"
          spellcheck={false}
          onChange={(event) => ask(event.currentTarget.value.trim())}
        />
      </label>
      <p class="quiet" role="status">
        {answer}
      </p>
    </section>
  );
}
