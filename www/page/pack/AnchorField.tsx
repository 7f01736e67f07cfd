import type { Anchor } from "#wasm";
import type { Signal } from "@preact/signals";

const ANCHORS: [Anchor | undefined, string][] = [
  [undefined, "None"],
  ["bottom", "Bottom centre"],
  ["centre", "Centre"],
  ["top-left", "Top left"],
];

/** Chooses the point by which frames of different sizes are lined up. */
export function AnchorField({ anchor }: { anchor: Signal<Anchor | undefined> }) {
  return (
    <label class="field" title="The point by which frames of different sizes are lined up">
      Anchor
      <select
        value={anchor.value ?? ""}
        onChange={(event) => (anchor.value = ANCHORS[event.currentTarget.selectedIndex]?.[0])}
      >
        {ANCHORS.map(([value = "", label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
