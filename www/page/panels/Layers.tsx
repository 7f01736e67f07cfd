import { fileName, withoutExtension } from "../../core/paths";
import { IconButton } from "../parts/Icon";
import type { Item } from "../state/library";
import { wardrobe, wear, worn } from "../state/look";

/** Which equipment a body wears, and in what order. */
export function Layers() {
  const layers = worn.value;
  const spare = wardrobe.value.filter((item) => !layers.includes(item));
  const rank = (item: Item) => item.summary.layerRank ?? 0;
  const toggle = (item: Item) => {
    if (layers.includes(item)) return wear(layers.filter((other) => other !== item));
    wear(layers.toSpliced(layers.findLastIndex((other) => rank(other) <= rank(item)) + 1, 0, item));
  };
  const move = (item: Item, to: number) =>
    wear(layers.filter((other) => other !== item).toSpliced(to, 0, item));
  return (
    <section>
      <h3>Layers</h3>
      {wardrobe.value.length === 0 && (
        <p class="quiet">Open an equipment sprite to wear it here.</p>
      )}
      <ul class="layers">
        {[...layers.toReversed(), ...spare].map((item) => {
          const at = layers.indexOf(item);
          const name = withoutExtension(fileName(item.path));
          return (
            <li key={item.path}>
              <label title={item.path}>
                <input type="checkbox" checked={at >= 0} onChange={() => toggle(item)} />
                {name}
              </label>
              {at >= 0 && (
                <>
                  <IconButton
                    icon="up"
                    label={`Bring ${name} forward`}
                    disabled={at === layers.length - 1}
                    onClick={() => move(item, at + 1)}
                  />
                  <IconButton
                    icon="down"
                    label={`Send ${name} back`}
                    disabled={at === 0}
                    onClick={() => move(item, at - 1)}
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
