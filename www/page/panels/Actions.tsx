import { useSignal } from "@preact/signals";
import type { Item } from "../state/library";
import { pace } from "../state/look";
import { control, selectAnimation } from "../state/playing";

/** Plays actions as the game asks for them: by name, or a group in turn. */
export function Actions({ item }: { item: Item }) {
  const { animations, rotations } = item.summary;
  const answer = useSignal("");
  const ask = (name: string) => {
    const index = name === "" ? undefined : item.handle.resolve(name);
    const found = animations[index ?? -1]?.name ?? name;
    answer.value = found === name ? "" : `There is no action “${name}”, so ${found} plays.`;
    if (index !== undefined) selectAnimation(index);
  };
  const rotate = (value: string) => {
    pace.value = { rotation: value === "" ? undefined : Number(value) };
    control((player) => player.play());
  };
  return (
    <section>
      <h3>Actions</h3>
      {rotations.length > 0 && (
        <label class="field">
          Play in turn
          <select
            value={pace.value.rotation ?? ""}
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
