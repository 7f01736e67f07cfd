import { useSignal } from "@preact/signals";
import { library, type OpenSprite, viewport, workspace } from "../workspace";
import { inBackground } from "../workspace/traps";

/** Corrects the frames that were guessed for a character whose prefixes are in game code. */
export function Prefix({ sprite }: { sprite: OpenSprite }) {
  const typedName = useSignal<string>();
  const name = typedName.value ?? viewport.animation?.name ?? "";
  const requests = sprite.options.requests ?? [];
  const own = requests.find((request) => request.name === name);

  const change = async (prefix: string) => {
    const others = requests.filter((request) => request !== own);
    await sprite.setOptions({ requests: prefix ? [...others, { name, prefix }] : others });
    if (library.selected === sprite) workspace.selectAnimation(sprite.resolve(name));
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
          onInput={(event) => inBackground(change(event.currentTarget.value))}
        />
      </label>
    </section>
  );
}
