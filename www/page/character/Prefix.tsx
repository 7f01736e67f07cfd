import { useSignal } from "@preact/signals";
import { type Item, itemAt, optionsOf, reread } from "../state/library";
import { animation, selectAnimation } from "../state/playing";

/** Corrects the frames that were guessed for a character whose prefixes are in game code. */
export function Prefix({ item }: { item: Item }) {
  const typedName = useSignal<string>();
  const name = typedName.value ?? animation.value?.name ?? "";
  const requests = optionsOf(item.path).requests ?? [];
  const own = requests.find((request) => request.name === name);

  const change = async (prefix: string) => {
    const others = requests.filter((request) => request !== own);
    await reread(item.path, { requests: prefix ? [...others, { name, prefix }] : others });
    const index = itemAt(item.path)?.handle.resolve(name);
    if (index !== undefined) selectAnimation(index, item.path);
  };

  return (
    <section>
      <h3>Correct a guess</h3>
      <label class="field">
        Animation
        <input
          type="text"
          spellcheck={false}
          autocapitalize="off"
          value={name}
          onInput={(event) => (typedName.value = event.currentTarget.value)}
          onBlur={(event) => event.currentTarget.value === "" && (typedName.value = undefined)}
        />
      </label>
      <label class="field">
        Prefix
        <input
          key={name}
          type="text"
          spellcheck={false}
          autocapitalize="off"
          placeholder="As in the game's code"
          defaultValue={own?.prefix}
          onInput={(event) => void change(event.currentTarget.value)}
        />
      </label>
    </section>
  );
}
