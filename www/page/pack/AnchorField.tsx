import type { Anchor } from "#wasm";

const ANCHORS: [Anchor | undefined, string][] = [
  [undefined, "None"],
  ["bottom", "Bottom centre"],
  ["centre", "Centre"],
  ["top-left", "Top left"],
];

interface Props {
  anchor: Anchor | undefined;
  onChange: (anchor: Anchor | undefined) => void;
}

/** Chooses the point by which frames of different sizes are lined up. */
export function AnchorField({ anchor, onChange }: Props) {
  return (
    <label class="field" title="The point by which frames of different sizes are lined up">
      Anchor
      <select
        value={anchor ?? ""}
        onChange={(event) => onChange(ANCHORS[event.currentTarget.selectedIndex]?.[0])}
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
