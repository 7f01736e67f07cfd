import type { DragonflyEdit, DragonflyForm } from "#wasm";
import { capitalised } from "../words";
import { editor, viewport } from "../workspace";
import { Cells } from "./Cells";
import { Buttons, Group, Numbers, Text } from "./fields";

const change = (dragonfly: DragonflyEdit, target = editor.target) =>
  editor.edit(target, { dragonfly });

export function Dragonfly({ form }: { form: DragonflyForm }) {
  const { dialect, colour, colours, rows } = form;
  const [hasSlowdown, hasTransparency] = form.holds;
  return (
    <>
      <Group
        title={
          rows.length > 0
            ? `Frame ${viewport.state.frame + 1} of ${viewport.state.frames}`
            : "Frames"
        }
      >
        {rows.length > 0 && <Cells rows={rows} size={form.size} />}
        <Buttons
          actions={{
            "Add frame": () => change({ addFrame: {} }),
            Duplicate: rows.length > 0 && (() => change({ duplicateFrame: {} })),
            Remove: rows.length > 0 && (() => change({ removeFrame: {} })),
          }}
        />
      </Group>
      <Group title="Sprite">
        <Numbers
          label="Cells"
          parts={["across", "down"]}
          values={form.size}
          min={1}
          whole
          onChange={(size, target) => change({ size }, target)}
        />
        <label class="field">
          Colour
          <select
            value={colour}
            onChange={(event) => change({ colour: event.currentTarget.value })}
          >
            {[...new Set([...colours, colour])].map((name) => (
              <option key={name} value={name} disabled={!colours.includes(name)}>
                {capitalised(name)}
              </option>
            ))}
          </select>
        </label>
        {hasSlowdown && (
          <Numbers
            label="Slowdown"
            values={[form.slowdown]}
            min={0}
            whole
            onChange={([slowdown], target) => change({ slowdown }, target)}
          />
        )}
        {hasTransparency && (
          <Text
            label="Transparency"
            value={form.transparency}
            maxLength={1}
            placeholder="None"
            onChange={(transparency, target) => change({ transparency }, target)}
          />
        )}
        <p class="hint">
          This is the {dialect} dialect.
          {!hasTransparency && ` Tagged adds ${hasSlowdown ? "" : "slowdown and "}transparency.`}
        </p>
        <Buttons
          actions={{
            "Convert to tagged": dialect !== "tagged" && (() => change({ toTagged: {} })),
            "Convert to simple": dialect !== "simple" && (() => change({ toSimple: {} })),
          }}
        />
      </Group>
    </>
  );
}
