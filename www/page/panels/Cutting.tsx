import { capitalised, counted } from "../words";
import type { OpenSprite } from "../workspace";
import { inBackground } from "../workspace/traps";

const FIELDS = [
  ["Cell width", 1],
  ["Cell height", 1],
  ["Margin", 0],
  ["Spacing", 0],
] as const;

/** Cuts a plain image into frames by a grid. */
export function Cutting({ sprite }: { sprite: OpenSprite }) {
  const { settings, summary } = sprite;

  const change = (field: number, text: string) => {
    settings.set({ gridFields: settings.gridFields.with(field, text) });
    const [width, height, margin, spacing] = settings.gridFields;
    const grid = `${width || height}x${height || width},${margin || 0},${spacing || 0}`;
    inBackground(sprite.setOptions({ grid: width || height ? grid : undefined }));
  };

  const problem = sprite.options.grid ? summary.diagnostics[0] : undefined;
  const frames = summary.format === "grid" && counted(summary.animations[0]?.frames ?? 0, "frame");
  const placeholders = [settings.gridFields[1], settings.gridFields[0], "0", "0"];
  // Margin and spacing mean nothing until there are cells.
  const fields = settings.gridFields.some(Boolean) ? FIELDS : FIELDS.slice(0, 2);
  return (
    <section>
      <h3>Cut by a grid</h3>
      {fields.map(([label, min], field) => (
        <label class="field" key={label}>
          {label}
          <input
            type="number"
            min={min}
            placeholder={placeholders[field] || "px"}
            value={settings.gridFields[field]}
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
