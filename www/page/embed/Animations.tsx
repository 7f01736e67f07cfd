import { animationName } from "../words";
import type { View } from "./view";

interface Props {
  view: View;
  /** Undefined stands for all. */
  kept: string[] | undefined;
  onChange: (kept: string[] | undefined) => void;
}

/** Chooses the animations whose art goes in the download. */
export function Animations({ view, kept, onChange }: Props) {
  const names = [...view.animations.keys()];
  if (names.length < 2) return null;
  const ticked = new Set(kept ?? names);
  const toggle = (name: string) => {
    const next = names.filter((it) => ticked.has(it) !== (it === name));
    onChange(next.length === names.length ? undefined : next);
  };
  const shown = view.animation ?? names[0] ?? "";
  return (
    <details class="embed-animations">
      <summary>
        Animations: {kept ? `${kept.length} of ${names.length}` : `all ${names.length}`}{" "}
        <span class="quiet">(fewer load faster)</span>
      </summary>
      <div class="embed-boxes">
        <button type="button" class="link" onClick={() => onChange([shown])}>
          Only {animationName(shown)}
        </button>
        <button type="button" class="link" onClick={() => onChange(undefined)}>
          All
        </button>
      </div>
      <div class="embed-list" role="group" aria-label="Animations to keep">
        {names.map((name) => (
          <label key={name}>
            <input type="checkbox" checked={ticked.has(name)} onChange={() => toggle(name)} />
            <span>{animationName(name)}</span>
          </label>
        ))}
      </div>
    </details>
  );
}
