import { useSignal } from "@preact/signals";
import { reasonOf } from "../../core/errors";
import { fileName, folderOf, withoutExtension } from "../../core/paths";
import { capitalised, counted } from "../words";
import { editor, library, type OpenSprite } from "../workspace";
import { FileName, Group } from "./fields";

/** Starts a SuperTux sprite from the stills and sequences of one folder. */
export function FromImages({ sprite }: { sprite: OpenSprite }) {
  const folder = folderOf(sprite.path);
  const offered = [...library.entries.values()].filter(
    ({ kind, path }) => kind === "image" && folderOf(path) === folder,
  );
  const leftOut = useSignal<string[]>([]);
  const name = useSignal(`${withoutExtension(fileName(folder)) || "creature"}.sprite`);
  const toggle = (path: string) => {
    const others = leftOut.value.filter((other) => other !== path);
    leftOut.value = others.length < leftOut.value.length ? others : [...others, path];
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const supertux = offered
      .map(({ path }) => path)
      .filter((path) => !leftOut.value.includes(path));
    const file = name.value.trim().replace(/(\.sprite)?$/i, ".sprite");
    editor
      .create(folder ? `${folder}/${file}` : file, { supertux }, sprite.path)
      .catch((error: unknown) => sprite.setRemark(`${capitalised(reasonOf(error))}.`));
  };
  return (
    <Group title="Start a SuperTux sprite">
      <form onSubmit={submit}>
        <p class="hint">Each of these becomes an action.</p>
        <ul class="layers">
          {offered.map(({ path, animations }) => (
            <li key={path}>
              <label>
                <input
                  type="checkbox"
                  checked={!leftOut.value.includes(path)}
                  onChange={() => toggle(path)}
                />
                {fileName(path)} <small>{counted(animations[0]?.frames ?? 0, "frame")}</small>
              </label>
            </li>
          ))}
        </ul>
        <FileName name={name} />
        <div class="buttons">
          <button type="submit" class="primary">
            Make the sprite
          </button>
        </div>
      </form>
    </Group>
  );
}
