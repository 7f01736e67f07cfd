import { fileKind } from "#wasm";
import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { headOf, withoutMetadata } from "../../core/bitmap";
import { reasonOf } from "../../core/errors";
import { Dialog } from "../parts/Dialog";
import { capitalised, counted } from "../words";
import type { EditTarget, OpenSprite } from "../workspace";
import { useDialogTarget } from "./fields";
import { blobOf, isBeside, nameOf, pathBeside, type Picture } from "./pictures";

const MOST_SHOWN = 120;
const byName = new Intl.Collator("en", { numeric: true });

interface Props {
  sprite: OpenSprite;
  images: string[];
  /** Whether they are for a new action, which needs a name. */
  asksName: boolean;
  /** Gives something if they were added. */
  onAdd: (images: string[], name: string, target: EditTarget | undefined) => unknown;
  onClose: () => void;
}

/** Chooses among the open images and any that are picked. They play in the order ticked. */
export function ImageChooser({ sprite, images, asksName, onAdd, onClose }: Props) {
  const [name, filter] = [useSignal(""), useSignal("")];
  const [chosen, picked] = [useSignal<Picture[]>([]), useSignal<File[]>([])];
  const isAdding = useSignal(false);
  const picker = useRef<HTMLInputElement>(null);
  const target = useDialogTarget();
  const sorted = useMemo(() => images.toSorted(byName.compare), [images]);
  const matching = [...picked.value, ...sorted].filter((picture) =>
    labelOf(picture).toLowerCase().includes(filter.value.toLowerCase()),
  );
  const shown = matching.slice(0, MOST_SHOWN);
  const toggle = (picture: Picture) => {
    const others = chosen.value.filter((other) => other !== picture);
    chosen.value = others.length < chosen.value.length ? others : [...others, picture];
  };
  const onPicked = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const files = [...(input.files ?? [])].sort((a, b) => byName.compare(a.name, b.name));
    const other = files.find((file) => fileKind(file.name) !== "image");
    input.value = "";
    sprite.setRemark(other ? `${other.name} is not an image.` : "");
    picked.value = [...files.filter((file) => fileKind(file.name) === "image"), ...picked.value];
  };
  const add = async () => {
    const paths = [];
    for (const picture of chosen.value) paths.push(await pathBeside(sprite, picture));
    if (onAdd(paths, name.value.trim(), target)) onClose();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (isAdding.value) return;
    isAdding.value = true;
    add()
      .catch((error: unknown) => sprite.setRemark(`${capitalised(reasonOf(error))}.`))
      .finally(() => (isAdding.value = false));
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
          {shown.map((picture) => (
            <li key={picture}>
              <label title={labelOf(picture)}>
                <input
                  type="checkbox"
                  checked={chosen.value.includes(picture)}
                  onChange={() => toggle(picture)}
                />
                <Thumbnail picture={picture} />
                <span>{nameOf(picture)}</span>
                {!isBeside(sprite, picture) && <small class="quiet">from elsewhere</small>}
                {chosen.value.includes(picture) && (
                  <b aria-hidden="true">{chosen.value.indexOf(picture) + 1}</b>
                )}
              </label>
            </li>
          ))}
        </ul>
        <p class="hint" role="status">
          {target?.sprite.remark ||
            (matching.length > shown.length
              ? `${counted(matching.length - shown.length, "more image")}: type to narrow them down.`
              : "They play in the order that you tick them. Any from elsewhere are saved beside the sprite.")}
        </p>
        <div class="answers">
          <button
            type="button"
            class="outlined"
            onClick={() => (chosen.value = [...new Set([...chosen.value, ...shown])])}
          >
            Tick all shown
          </button>
          <input ref={picker} type="file" accept="image/*" multiple hidden onChange={onPicked} />
          <button type="button" class="outlined" onClick={() => picker.current?.click()}>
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

function labelOf(picture: Picture): string {
  return typeof picture === "string" ? picture : picture.name;
}

/** An address from which the browser can show a picture, once there is one. */
export function useAddress(picture: Picture): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = blobOf(picture)
      .then(async (blob) => URL.createObjectURL(await withoutMetadata(blob, await headOf(blob))))
      .catch(() => undefined);
    void made.then(setAddress);
    return () => void made.then((address) => address && URL.revokeObjectURL(address));
  }, [picture]);
  return address;
}

export function Thumbnail({ picture }: { picture: Picture }) {
  const address = useAddress(picture);
  return <span class="checker">{address && <img src={address} alt="" loading="lazy" />}</span>;
}
