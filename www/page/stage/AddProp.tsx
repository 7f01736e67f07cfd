import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { fileName } from "../../core/paths";
import { useDialogTarget } from "../edit/fields";
import { Thumbnail } from "../edit/ImageChooser";
import { Dialog } from "../parts/Dialog";
import { counted } from "../words";
import { library, viewport } from "../workspace";
import { changeStage, type Pair } from "./changes";
import type { OpenStage } from "./model";

/** Few, since a mod's images are large and each is decoded for its thumbnail. */
const MOST_SHOWN = 24;

/** Chooses the image of a new prop among those of the stage's mod. */
export function AddProp({ stage, onClose }: { stage: OpenStage; onClose: () => void }) {
  const { sprite } = stage;
  const [filter, chosen] = [useSignal(""), useSignal<string>()];
  useDialogTarget();
  const images = useMemo(() => sprite.handle?.propImages() ?? [], [library.entries]);
  const matching = images.filter((it) => it.toLowerCase().includes(filter.value.toLowerCase()));
  const add = (event: Event) => {
    event.preventDefault();
    const file = chosen.value;
    if (file !== undefined && changeStage(stage, { add: { file, position: inView() } })) onClose();
  };
  return (
    <Dialog title="Add a prop" onClose={onClose}>
      <form onSubmit={add}>
        <label class="field">
          Find an image
          <input
            type="search"
            autofocus
            onInput={(event) => (filter.value = event.currentTarget.value)}
          />
        </label>
        <ul class="chooser" aria-label="Images">
          {matching.slice(0, MOST_SHOWN).map((path) => (
            <li key={path}>
              <label title={path}>
                <input
                  type="radio"
                  name="prop-image"
                  checked={chosen.value === path}
                  onChange={() => (chosen.value = path)}
                />
                <Thumbnail picture={path} />
                <span>{fileName(path)}</span>
              </label>
            </li>
          ))}
        </ul>
        <p class="hint" role="status">
          {sprite.remark ||
            (matching.length > MOST_SHOWN
              ? `${counted(matching.length - MOST_SHOWN, "more image")}: type to narrow them down.`
              : "For a new image, put it in the mod's images folder and open the mod again.")}
        </p>
        <div class="answers">
          <button type="submit" class="primary" disabled={chosen.value === undefined}>
            Add
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** A point of the world for a new prop's corner, above and left of the middle of the view. */
function inView(): Pair {
  const { clientWidth = 0, clientHeight = 0 } = document.getElementById("viewport") ?? {};
  let point: Pair | null | undefined;
  viewport.control((player) => (point = player.stagePoint(clientWidth / 3, clientHeight / 3)));
  return point ?? [0, 0];
}
