import { useSignal } from "@preact/signals";
import { reasonOf } from "../../core/errors";
import { fileName } from "../../core/paths";
import { FileName } from "../edit/fields";
import { Dialog } from "../parts/Dialog";
import { capitalised } from "../words";
import { editor, type OpenSprite } from "../workspace";

/** Makes a copy that faces the other way, beside the sprite. */
export function Mirror({ sprite, onClose }: { sprite: OpenSprite; onClose: () => void }) {
  const own = fileName(sprite.path);
  const [name, fault] = [useSignal(otherName(own)), useSignal("")];
  const submit = (event: Event) => {
    event.preventDefault();
    const path = sprite.path.slice(0, -own.length) + withExtension(name.value);
    editor
      .create(path, { mirror: sprite.path }, sprite.path)
      .then(onClose, (error: unknown) => (fault.value = `${capitalised(reasonOf(error))}.`));
  };
  return (
    <Dialog title="Mirrored copy" onClose={onClose}>
      <form onSubmit={submit}>
        <FileName name={name} />
        <p class={fault.value ? "hint error" : "hint"} role="status">
          {fault.value || String.raw`It faces the other way, with < > / \ and brackets swapped.`}
        </p>
        <div class="answers">
          <button type="submit" class="primary">
            Make the copy
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function withExtension(name: string): string {
  return name.includes(".") ? name.trim() : `${name.trim()}.txt`;
}

const OTHER_WAY: Record<string, string> = {
  left: "right",
  right: "left",
  Left: "Right",
  Right: "Left",
};

/** `hero-right-spr.txt` gives `hero-left-spr.txt`, and `hero-spr.txt` `hero-mirrored-spr.txt`. */
function otherName(name: string): string {
  const turned = name.replace(
    /((?<![a-zA-Z])(left|right)|Left|Right)(?![a-z])/,
    (way) => OTHER_WAY[way] ?? way,
  );
  return turned === name ? name.replace(/([-_]spr)?(\.[^.]*)?$/, "-mirrored$&") : turned;
}
