import type { CellGrid, StripSurvey } from "#wasm";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fileName, withoutExtension } from "../../core/paths";
import { FileName } from "../edit/fields";
import { useAddress } from "../edit/ImageChooser";
import { runJob } from "../jobs/run";
import { useJob } from "../jobs/use-job";
import { counted } from "../words";
import { layout, library } from "../workspace";
import { openMade } from "../workspace/made";
import { Finish, NumberBox, Tick } from "./form";

/** What the game asks most badguys for. */
const USUAL_NAMES = [
  "left",
  "squished-left",
  "iced-left",
  "melting-left",
  "burning-left",
  "default",
];
/** The height of a cell's picture, in CSS pixels. */
const THUMBNAIL = 40;
const [MOST_ROWS, MOST_CELLS] = [200, 60];

/** Cuts a strip into rows, and has each named as an action. */
export function FromStrip({
  images,
  first,
  onMade,
}: {
  images: string[];
  first: string;
  onMade: () => void;
}) {
  const path = useSignal(first);
  return (
    <>
      {images.length > 1 && (
        <label class="field">
          Strip
          <select value={path.value} onChange={(event) => (path.value = event.currentTarget.value)}>
            {images.map((it) => (
              <option key={it} value={it}>
                {fileName(it)}
              </option>
            ))}
          </select>
        </label>
      )}
      <Form key={path.value} path={path.value} onMade={onMade} />
    </>
  );
}

function Form({ path, onMade }: { path: string; onMade: () => void }) {
  const job = useJob();
  const [grid, survey] = [useSignal(gridOf(path)), useSignal<StripSurvey>()];
  const [names, leftOut] = [useSignal(["left"]), useSignal<boolean[]>([])];
  const name = useSignal(`${withoutExtension(fileName(path))}.sprite`);
  const [fps, mirrors, hasRegions] = [useSignal(10), useSignal(true), useSignal(false)];
  const address = useAddress(path);
  const cut = (wanted: CellGrid | undefined) => {
    grid.value = wanted;
    void job.start(async (signal) => {
      survey.value = await runJob("surveyStrip", { path, grid: wanted }, signal);
      grid.value = survey.value.grid;
    });
  };
  useEffect(() => cut(grid.value), []);
  const [found, own] = [survey.value, grid.value];
  if (!own) return <p role="status">{job.error.value || "Looking for the frames…"}</p>;
  const rows = found?.rows ?? [];
  const submit = (event: Event) => {
    event.preventDefault();
    const plan = {
      name: name.value.trim().replace(/\.sprite$/i, ""),
      rows: rows.map((_, row) => (leftOut.value[row] ? undefined : (names.value[row] ?? ""))),
      sheet: hasRegions.value ? fileName(path) : undefined,
      ...{ grid: own, fps: fps.value, mirrors: mirrors.value },
    };
    void job.start(async (signal) => {
      const files = await runJob("makeFromStrip", { path, plan }, signal);
      await openMade({ files, main: `${plan.name}.sprite`, beside: path });
      layout.set({ tab: "Edit" });
      onMade();
    });
  };
  const side = (label: string, axis: 0 | 1) => (
    <NumberBox
      label={label}
      min={1}
      max={16384}
      value={own.cell[axis]}
      onChange={(value) => cut({ ...own, cell: withAt(own.cell, axis, value) as CellGrid["cell"] })}
    />
  );
  const gap = (label: string, key: "margin" | "spacing") => (
    <NumberBox
      label={label}
      min={0}
      max={16384}
      value={own[key]}
      onChange={(value) => cut({ ...own, [key]: value })}
    />
  );
  return (
    <form onSubmit={submit}>
      <div class="field">
        Cell size
        <div class="numbers">
          {side("Cell width", 0)}
          {side("Cell height", 1)}
        </div>
      </div>
      <div class="field">
        Margin, spacing
        <div class="numbers">
          {gap("Margin", "margin")}
          {gap("Spacing", "spacing")}
        </div>
      </div>
      {found?.opaque && (
        <p class="caution">
          This image has no transparent background, so the game will draw a box around each frame.
        </p>
      )}
      <ol class="strip-rows" aria-label="Rows">
        {found &&
          rows.slice(0, MOST_ROWS).map((cells, row) => (
            <li key={row}>
              <input
                type="checkbox"
                aria-label={`Use row ${row + 1}`}
                checked={!leftOut.value[row]}
                onChange={() => (leftOut.value = withAt(leftOut.value, row, !leftOut.value[row]))}
              />
              <input
                type="text"
                required
                aria-label={`Name of row ${row + 1}`}
                placeholder="Name this action"
                list="usual-actions"
                spellcheck={false}
                autocapitalize="off"
                disabled={leftOut.value[row]}
                value={names.value[row] ?? ""}
                onInput={(event) =>
                  (names.value = withAt(names.value, row, event.currentTarget.value))
                }
              />
              <Cells address={address} survey={found} cells={cells} />
            </li>
          ))}
      </ol>
      <datalist id="usual-actions">
        {USUAL_NAMES.map((it) => (
          <option key={it} value={it} />
        ))}
      </datalist>
      <Tick checked={mirrors.value} onChange={(it) => (mirrors.value = it)}>
        Mirror each “left” action as “right”, or the other way
      </Tick>
      <div class="field">
        Rate (fps)
        <NumberBox
          label="Rate (fps)"
          min={0}
          max={1000}
          step="any"
          value={fps.value}
          onChange={(it) => (fps.value = it)}
        />
      </div>
      <label class="field">
        Frames as
        <select onChange={(event) => (hasRegions.value = event.currentTarget.value === "regions")}>
          <option value="images">Separate images</option>
          <option value="regions">Regions (0.7 only)</option>
        </select>
      </label>
      <FileName name={name} />
      <Finish
        job={job}
        hint={found?.empty ? `Leaves out ${counted(found.empty, "empty cell")}.` : ""}
        disabled={JSON.stringify(found?.grid) !== JSON.stringify(own)}
      />
    </form>
  );
}

function Cells({
  address,
  survey,
  cells,
}: {
  address?: string;
  survey: StripSurvey;
  cells: [number, number][];
}) {
  const [width, height] = survey.grid.cell;
  const pixels = (length: number) => `${(length * THUMBNAIL) / Math.max(height, width / 3)}px`;
  return (
    <div class="strip-cells" role="img" aria-label={counted(cells.length, "frame")}>
      {cells.slice(0, MOST_CELLS).map(([x, y], index) => (
        <span key={index} class="checker" style={{ width: pixels(width), height: pixels(height) }}>
          {address && (
            <img
              src={address}
              alt=""
              style={{ width: pixels(survey.size[0]), left: pixels(-x), top: pixels(-y) }}
            />
          )}
        </span>
      ))}
      {cells.length > MOST_CELLS && <small>and {cells.length - MOST_CELLS} more</small>}
    </div>
  );
}

/** The grid that the image was cut by in Details. */
function gridOf(path: string): CellGrid | undefined {
  const [width, height, margin = 0, spacing = 0] =
    library.at(path)?.settings.gridFields.map(Number) ?? [];
  const side = width || height;
  return side ? { cell: [side, height || side], margin, spacing } : undefined;
}

/** Unlike `with`, it also goes past the end. */
function withAt<T>(list: T[], index: number, value: T): T[] {
  return Object.assign([...list], { [index]: value });
}
