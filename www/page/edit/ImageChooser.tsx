import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { headOf, withoutMetadata } from "../../core/bitmap";
import { fileName } from "../../core/paths";
import { pick } from "../Header";
import { Dialog } from "../parts/Dialog";
import { counted } from "../words";
import { type EditTarget, library } from "../workspace";
import { useDialogTarget } from "./fields";

const MOST_SHOWN = 120;
const byName = new Intl.Collator("en", { numeric: true });

interface Props {
  images: string[];
  /** Whether they are for a new action, which needs a name. */
  asksName: boolean;
  /** Gives something if they were added. */
  onAdd: (images: string[], name: string, target: EditTarget | undefined) => unknown;
  onClose: () => void;
}

/** Chooses images among the open ones. They play in the order that they are ticked. */
export function ImageChooser({ images, asksName, onAdd, onClose }: Props) {
  const [name, filter, chosen] = [useSignal(""), useSignal(""), useSignal<string[]>([])];
  const target = useDialogTarget();
  const sorted = useMemo(() => images.toSorted(byName.compare), [images]);
  const matching = sorted.filter((path) => path.toLowerCase().includes(filter.value.toLowerCase()));
  const shown = matching.slice(0, MOST_SHOWN);
  const toggle = (path: string) => {
    const others = chosen.value.filter((other) => other !== path);
    chosen.value = others.length < chosen.value.length ? others : [...others, path];
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (onAdd(chosen.value, name.value.trim(), target)) onClose();
  };
  return (
    <Dialog title={asksName ? "New action" : "Add images"} onClose={onClose}>
      <form onSubmit={submit}>
        {asksName && (
          <label class="field">
            Name
            <input
              type="text"
              required
              autofocus
              autocapitalize="off"
              spellcheck={false}
              onInput={(event) => (name.value = event.currentTarget.value)}
            />
          </label>
        )}
        <label class="field">
          Find images
          <input
            type="search"
            autofocus={!asksName}
            onInput={(event) => (filter.value = event.currentTarget.value)}
          />
        </label>
        <ul class="chooser" aria-label="Images">
          {shown.map((path) => (
            <li key={path}>
              <label title={path}>
                <input
                  type="checkbox"
                  checked={chosen.value.includes(path)}
                  onChange={() => toggle(path)}
                />
                <Thumbnail path={path} />
                <span>{fileName(path)}</span>
                {chosen.value.includes(path) && (
                  <b aria-hidden="true">{chosen.value.indexOf(path) + 1}</b>
                )}
              </label>
            </li>
          ))}
        </ul>
        <p class="hint" role="status">
          {target?.sprite.remark ||
            (matching.length > shown.length
              ? `${counted(matching.length - shown.length, "more image")}: type to narrow them down.`
              : "They play in the order that you tick them. Keep the files beside the sprite.")}
        </p>
        <div class="answers">
          <button
            type="button"
            class="outlined"
            onClick={() => (chosen.value = [...new Set([...chosen.value, ...shown])])}
          >
            Tick all shown
          </button>
          <button type="button" class="outlined" onClick={() => pick("files")}>
            Open more…
          </button>
          <button type="submit" class="primary" disabled={chosen.value.length === 0}>
            Add {chosen.value.length > 0 && counted(chosen.value.length, "image")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function Thumbnail({ path }: { path: string }) {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = library.project.store
      .find(path)
      .then((file) => file?.blob())
      .then(
        async (blob) =>
          blob && URL.createObjectURL(await withoutMetadata(blob, await headOf(blob))),
      )
      .catch(() => undefined);
    void made.then(setAddress);
    return () => void made.then((address) => address && URL.revokeObjectURL(address));
  }, [path]);
  return <span class="checker">{address && <img src={address} alt="" loading="lazy" />}</span>;
}
