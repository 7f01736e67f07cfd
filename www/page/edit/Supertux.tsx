import type { Derivation, SupertuxEdit, SupertuxForm } from "#wasm";
import { useSignal } from "@preact/signals";
import { some } from "../words";
import { IconButton } from "../parts/Icon";
import { type EditTarget, editor, type OpenSprite, viewport, workspace } from "../workspace";
import { Buttons, Group, Numbers, Text } from "./fields";
import { ImageChooser } from "./ImageChooser";
import { ShareHitbox } from "./ShareHitbox";

const MOST_ENTRIES = 500;
const DERIVATIONS = { mirror: "Mirror", flip: "Flip (upside down)", clone: "Clone" };

const change = (supertux: SupertuxEdit, target = editor.target) =>
  editor.edit(target, { supertux }, { holdsArt: true });

export function Supertux({ sprite, form }: { sprite: OpenSprite; form: SupertuxForm }) {
  const isSharing = useSignal(false);
  const adding = useSignal<"action" | "images">();
  if (!editor.animation) return null;
  const { name, frames } = editor.animation;
  const add = (images: string[], name: string, target: EditTarget | undefined) =>
    change(
      adding.value === "action" ? { addAction: { name, images } } : { addImages: images },
      target,
    );
  return (
    <>
      <Group title="Action">
        <Text label="Name" value={name} onChange={(rename, target) => change({ rename }, target)} />
        {!form.isClone && <Values form={form} />}
        <Buttons
          actions={{
            "New action…": () => (adding.value = "action"),
            Duplicate: () => change({ duplicate: {} }),
            Mirror: () => change({ mirror: {} }),
            Remove: () => change({ removeAction: {} }),
            "Share hitbox…": sprite.names.length > 1 && (() => (isSharing.value = true)),
          }}
        />
      </Group>
      <Group title="Images">
        {form.derived ? (
          <Derived sprite={sprite} how={form.derived} sources={form.sources} />
        ) : (
          <Entries entries={form.entries} />
        )}
        <Region regions={form.regions} />
        <Buttons
          actions={{
            "Add images…": form.takesImages && (() => (adding.value = "images")),
            "Add the next region": !!form.regions.at(-1) && (() => change({ addRegion: {} })),
          }}
        />
      </Group>
      <Group title="More">
        {!form.isClone && (frames > 1 || form.loopFrame > 1) && (
          <Numbers
            label="Repeat from frame"
            values={[form.loopFrame]}
            min={1}
            whole
            onChange={([loopFrame], target) => change({ loopFrame }, target)}
          />
        )}
        <Text
          label="Family"
          value={form.family}
          placeholder={form.derived ? "Its source's" : "None"}
          onChange={(family, target) => change({ family }, target)}
        />
        <p class="hint">
          The game switches between the actions of a family without starting again.
        </p>
        {!form.isClone && (
          <label class="tick">
            <input
              type="checkbox"
              checked={form.unisolid}
              onChange={() => change({ unisolid: !form.unisolid })}
            />
            Solid only from above (SuperTux 0.7)
          </label>
        )}
        <Buttons
          actions={{
            "Flip upside down": () => change({ flip: {} }),
            Clone: () => change({ clone: {} }),
          }}
        />
      </Group>
      {isSharing.value && (
        <ShareHitbox sprite={sprite} form={form} onClose={() => (isSharing.value = false)} />
      )}
      {adding.value && (
        <ImageChooser
          sprite={sprite}
          images={form.images}
          asksName={adding.value === "action"}
          onAdd={add}
          onClose={() => (adding.value = undefined)}
        />
      )}
    </>
  );
}

function Values({ form }: { form: SupertuxForm }) {
  if (!editor.animation) return null;
  const { fps, passes, hitbox } = editor.animation;
  return (
    <>
      {hitbox && (
        <Numbers
          label="Hitbox"
          parts={["x", "y", "width", "height"]}
          values={hitbox}
          onChange={(hitbox, target) => change({ hitbox }, target)}
        />
      )}
      <Numbers
        label="Rate (fps)"
        values={[fps]}
        min={0}
        onChange={([fps], target) => change({ fps }, target)}
      />
      <label class="field">
        Plays
        <select
          value={passes === null ? "loop" : "count"}
          onChange={(event) =>
            change({ loops: event.currentTarget.value === "loop" ? undefined : 1 })
          }
        >
          <option value="loop">In a loop</option>
          <option value="count">A number of times</option>
        </select>
      </label>
      {passes !== null && (
        <Numbers
          label="Times"
          values={[passes]}
          min={0}
          whole
          onChange={([loops], target) => change({ loops }, target)}
        />
      )}
      <p class="hint">
        {!editor.target?.sprite.game && "Drag the hitbox or its edges in the picture. "}
        {form.followers.length > 0 &&
          `Its mirrors and flips follow these values: ${some(form.followers)}.`}
      </p>
    </>
  );
}

interface DerivedProps {
  sprite: OpenSprite;
  how: [Derivation, string];
  sources: string[];
}

function Derived({ sprite, how: [how, source], sources }: DerivedProps) {
  const name = sprite.resolve(source);
  return (
    <>
      <label class="field">
        Made as a
        <select
          value={how}
          onChange={(event) =>
            change({ derive: { how: event.currentTarget.value as Derivation, source } })
          }
        >
          {Object.entries(DERIVATIONS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        Of the action
        <select
          value={source}
          onChange={(event) => change({ derive: { how, source: event.currentTarget.value } })}
        >
          {[...new Set([...sources, source])].map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <Buttons
        actions={{
          [`Go to ${source}`]: name !== undefined && (() => workspace.selectAnimation(name)),
        }}
      />
    </>
  );
}

/** The rectangle of the frame that is paused on. */
function Region({ regions }: Pick<SupertuxForm, "regions">) {
  if (!regions.some(Boolean)) return null;
  const { target } = editor;
  const rect = regions[target?.frame ?? 0];
  if (!rect || (viewport.state.playing && regions.length > 1 && !target?.sprite.heldTarget)) {
    return <p class="hint">Choose a region to change its rectangle.</p>;
  }
  return (
    <Numbers
      label="Region"
      parts={["x", "y", "width", "height"]}
      values={rect}
      min={0}
      whole
      onChange={(rect, target) => change({ region: { index: target?.frame ?? 0, rect } }, target)}
    />
  );
}

function Entries({ entries }: { entries: string[] }) {
  const swap = (from: number, to: number, event: MouseEvent) => {
    // The focus goes with the image, so that a key can keep moving it.
    const button = event.currentTarget as HTMLElement;
    const row = button.closest("ol")?.children[to];
    row?.querySelectorAll("button")[to < from ? 1 : 2]?.focus();
    change({ swapImages: [from, to] });
  };
  const selected = viewport.state.playing ? -1 : viewport.state.frame;
  return (
    <ol class="entries">
      {entries.slice(0, MOST_ENTRIES).map((entry, index) => (
        <li key={index} aria-current={index === selected}>
          <button type="button" title={entry} onClick={() => viewport.goToFrame(index)}>
            <span>{entry}</span>
          </button>
          <IconButton
            icon="up"
            label={`Move ${entry} earlier`}
            disabled={index === 0}
            onClick={(event) => swap(index, index - 1, event)}
          />
          <IconButton
            icon="down"
            label={`Move ${entry} later`}
            disabled={index === entries.length - 1}
            onClick={(event) => swap(index, index + 1, event)}
          />
          <IconButton
            icon="close"
            label={`Remove ${entry}`}
            onClick={() => change({ removeImage: index })}
          />
        </li>
      ))}
      {entries.length > MOST_ENTRIES && <li class="quiet">The rest are in Source.</li>}
    </ol>
  );
}
