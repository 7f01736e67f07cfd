import type { Entry } from "#wasm";
import { fileName, withoutExtension } from "../../core/paths";
import { IconButton } from "../parts/Icon";
import { library, type OpenSprite } from "../workspace";

/** Which equipment a body wears, and in what order. */
export function Layers({ sprite: body }: { sprite: OpenSprite }) {
  const wardrobe = library.wardrobe(body.path);
  const layers = body.outfit.flatMap((path) => library.entries.get(path) ?? []);
  const wear = (all: Entry[]) => body.settings.set({ outfit: all.map(({ path }) => path) });
  const spare = wardrobe.filter((sprite) => !layers.includes(sprite));
  const rank = (sprite: Entry) => sprite.layerRank ?? 0;
  const toggle = (sprite: Entry) => {
    if (layers.includes(sprite)) return wear(layers.filter((other) => other !== sprite));
    wear(
      layers.toSpliced(layers.findLastIndex((other) => rank(other) <= rank(sprite)) + 1, 0, sprite),
    );
  };
  const move = (sprite: Entry, to: number) =>
    wear(layers.filter((other) => other !== sprite).toSpliced(to, 0, sprite));
  return (
    <section>
      <h3>Layers</h3>
      {wardrobe.length === 0 && <p class="quiet">Open an equipment sprite to wear it here.</p>}
      <ul class="layers">
        {[...layers.toReversed(), ...spare].map((sprite) => {
          const at = layers.indexOf(sprite);
          const name = withoutExtension(fileName(sprite.path));
          return (
            <li key={sprite.path}>
              <label title={sprite.path}>
                <input type="checkbox" checked={at >= 0} onChange={() => toggle(sprite)} />
                {name}
              </label>
              {at >= 0 && (
                <>
                  <IconButton
                    icon="up"
                    label={`Bring ${name} forward`}
                    disabled={at === layers.length - 1}
                    onClick={() => move(sprite, at + 1)}
                  />
                  <IconButton
                    icon="down"
                    label={`Send ${name} back`}
                    disabled={at === 0}
                    onClick={() => move(sprite, at - 1)}
                  />
                </>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
