import type { SupertuxForm } from "#wasm";
import { useSignal } from "@preact/signals";
import { Dialog } from "../parts/Dialog";
import { animationName, counted, rounded } from "../words";
import { editor, type OpenSprite } from "../workspace";
import { useDialogTarget } from "./fields";

interface Props {
  sprite: OpenSprite;
  form: SupertuxForm;
  onClose: () => void;
}

/** Gives the hitbox of a SuperTux action to others. */
export function ShareHitbox({ sprite, form, onClose }: Props) {
  const target = useDialogTarget();
  const [chosen, filter, sizeOnly] = [useSignal<string[]>([]), useSignal(""), useSignal(false)];
  const { animations } = sprite.summary;
  const own = animations[sprite.indexOf(target?.animation) ?? 0];
  const shown = animations.filter(
    (it) => it !== own && !form.clones.includes(it.name) && it.name.includes(filter.value),
  );
  const toggle = (name: string) => {
    const others = chosen.value.filter((other) => other !== name);
    chosen.value = others.length < chosen.value.length ? others : [...others, name];
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const shareHitbox = { actions: chosen.value, sizeOnly: sizeOnly.value };
    if (editor.edit(target, { supertux: { shareHitbox } })) onClose();
  };
  return (
    <Dialog title="Share hitbox" onClose={onClose}>
      <form onSubmit={submit}>
        <p>
          Give the hitbox of <strong>{animationName(own?.name ?? "")}</strong> ({spelt(own?.hitbox)}
          ) to:
        </p>
        <label class="field">
          Find actions
          <input
            type="search"
            autocapitalize="off"
            onInput={(event) => (filter.value = event.currentTarget.value)}
          />
        </label>
        <ul class="sharing" aria-label="Actions">
          {shown.map(({ name, hitbox }) => (
            <li key={name}>
              <label class="tick">
                <input
                  type="checkbox"
                  checked={chosen.value.includes(name)}
                  onChange={() => toggle(name)}
                />
                <span>{animationName(name)}</span>
                <small class="quiet">{spelt(hitbox)}</small>
              </label>
            </li>
          ))}
        </ul>
        <label class="tick">
          <input
            type="checkbox"
            onChange={(event) => (sizeOnly.value = event.currentTarget.checked)}
          />
          Only its size, and keep each action's feet in place
        </label>
        <p class="hint" role="status">
          {sprite.remark || "Mirrors get it mirrored, and clones follow their source."}
        </p>
        <div class="answers">
          <button
            type="button"
            class="outlined"
            onClick={() =>
              (chosen.value = [...new Set([...chosen.value, ...shown.map((it) => it.name)])])
            }
          >
            Tick all shown
          </button>
          <button type="submit" class="primary" disabled={chosen.value.length === 0}>
            Share {chosen.value.length > 0 && `with ${counted(chosen.value.length, "action")}`}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function spelt(hitbox: number[] | null = null): string {
  const [x, y, width, height] = (hitbox ?? []).map(rounded);
  return `${width} × ${height} at ${x}, ${y}`;
}
