import { useSignal } from "@preact/signals";
import { type Item, optionsOf, reread } from "../state/library";
import { capitalised, counted } from "../words";

const FIELDS = [
  ["Cell width", 1],
  ["Cell height", 1],
  ["Margin", 0],
  ["Spacing", 0],
] as const;

/** What was typed for each image, so that it is there on coming back. */
const typed = new Map<string, string[]>();

/** Cuts a plain image into frames by a grid. */
export function Cutting({ item }: { item: Item }) {
  const { path, summary } = item;
  const texts = useSignal((optionsOf(path).grid ? typed.get(path) : undefined) ?? ["", "", "", ""]);

  const change = (field: number, text: string) => {
    texts.value = texts.value.map((old, at) => (at === field ? text : old));
    typed.set(path, texts.value);
    const [width, height, margin, spacing] = texts.value;
    const grid = `${width || height}x${height || width},${margin || 0},${spacing || 0}`;
    void reread(path, { grid: width || height ? grid : undefined });
  };

  const problem = optionsOf(path).grid ? summary.diagnostics[0] : undefined;
  const frames = summary.format === "grid" && counted(summary.animations[0]?.frames ?? 0, "frame");
  const placeholders = [texts.value[1], texts.value[0], "0", "0"];
  return (
    <section>
      <h3>Cut by a grid</h3>
      {FIELDS.map(([label, min], field) => (
        <label class="field" key={label}>
          {label}
          <input
            type="number"
            min={min}
            placeholder={placeholders[field] || "px"}
            value={texts.value[field]}
            onInput={(event) => change(field, event.currentTarget.value)}
          />
        </label>
      ))}
      <p class="quiet" role="status">
        {problem ? `${capitalised(problem.message)}.` : frames}
      </p>
    </section>
  );
}
