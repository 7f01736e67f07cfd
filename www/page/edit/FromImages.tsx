import { useSignal } from "@preact/signals";
import { reasonOf } from "../../core/errors";
import { fileName, folderOf, withoutExtension } from "../../core/paths";
import { capitalised, counted } from "../words";
import { editor, library, type OpenSprite } from "../workspace";
import { FileName, Group } from "./fields";

/** The Edit tab of a plain image. */
export function FromImages({ sprite }: { sprite: OpenSprite }) {
  const images = [...library.entries.keys()].filter((it) => folderOf(it) === folderOf(sprite.path));
  return (
    <Group title="Start a SuperTux sprite">
      <Sequences key={folderOf(sprite.path)} images={images} />
    </Group>
  );
}

/** Starts a SuperTux sprite from the stills and sequences among some images, in their folder. */
export function Sequences({ images, onMade }: { images: string[]; onMade?: () => void }) {
  const given = new Set(images);
  const offered = [...library.entries.values()].filter(
    ({ kind, path }) => kind === "image" && given.has(path),
  );
  const first = offered[0]?.path ?? "";
  let folder = folderOf(first);
  while (folder && offered.some(({ path }) => !path.startsWith(`${folder}/`)))
    folder = folderOf(folder);
  const fault = useSignal("");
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
      .create(folder ? `${folder}/${file}` : file, { supertux }, first)
      .then(onMade, (error: unknown) => (fault.value = `${capitalised(reasonOf(error))}.`));
  };
  return (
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
              {path.slice(folder ? folder.length + 1 : 0)}{" "}
              <small>{counted(animations[0]?.frames ?? 0, "frame")}</small>
            </label>
          </li>
        ))}
      </ul>
      <FileName name={name} />
      <p class="hint" role="status">
        {fault.value}
      </p>
      <div class="buttons">
        <button type="submit" class="primary">
          Make the sprite
        </button>
      </div>
    </form>
  );
}
