import type { DragonflyEdit, DragonflyForm } from "#wasm";
import { useSignal } from "@preact/signals";
import { Buttons, Group, Numbers, Text } from "../edit/fields";
import { capitalised } from "../words";
import { editor, type OpenSprite, viewport } from "../workspace";
import "./dragonfly.css";
import { pause } from "./drawing";
import { Mirror } from "./Mirror";
import { Toolbox } from "./Toolbox";

const change = (dragonfly: DragonflyEdit, target = editor.target) =>
  editor.edit(target, { dragonfly });
const changeFrame = (edit: DragonflyEdit) => () => (pause(), change(edit));

/** The Edit tab of a Dragonfly sprite. */
export function Panel({ sprite, form }: { sprite: OpenSprite; form: DragonflyForm }) {
  const isMirroring = useSignal(false);
  const { dialect, colour, colours, rows, size, fullSize } = form;
  const [hasSlowdown, hasTransparency] = form.holds;
  const overflows = String(fullSize) !== String(size);
  const frame = (editor.target?.frame ?? 0) + 1;
  return (
    <>
      {rows.length > 0 && (
        <section>
          <Toolbox sprite={sprite} form={form} />
        </section>
      )}
      <Group title={rows.length > 0 ? `Frame ${frame} of ${viewport.state.frames}` : "Frames"}>
        <div onPointerDown={pause} onFocusIn={pause}>
          <Buttons
            actions={{
              "Add frame": changeFrame({ addFrame: {} }),
              Duplicate: rows.length > 0 && changeFrame({ duplicateFrame: {} }),
              Remove: rows.length > 0 && changeFrame({ removeFrame: {} }),
            }}
          />
        </div>
      </Group>
      <Group title="Sprite">
        <Numbers
          label="Cells"
          parts={["across", "down"]}
          values={size}
          min={1}
          whole
          onChange={(size, target) => change({ size }, target)}
        />
        {overflows && <p class="hint">The art needs {fullSize.join(" × ")} cells.</p>}
        <Buttons
          actions={{
            "Fit the size to the art": overflows && (() => change({ size: fullSize })),
            "Centre the art": !overflows && (() => change({ centre: {} })),
            "Trim the edges": !overflows && (() => change({ trim: {} })),
          }}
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
        {!hasTransparency && (
          <p class="hint">
            A {dialect} file cannot store {hasSlowdown ? "" : "slowdown or "}transparency. Convert
            it to tagged for that.
          </p>
        )}
        <Buttons
          actions={{
            "Make the outside transparent": hasTransparency && (() => change({ fillOutside: {} })),
            "Mirrored copy": rows.length > 0 && (() => (isMirroring.value = true)),
            "Convert to tagged": dialect !== "tagged" && (() => change({ toTagged: {} })),
            "Convert to simple": dialect !== "simple" && (() => change({ toSimple: {} })),
          }}
        />
      </Group>
      {isMirroring.value && <Mirror sprite={sprite} onClose={() => (isMirroring.value = false)} />}
    </>
  );
}
