import type { SupertuxEdit, SupertuxForm } from "#wasm";
import { useSignal } from "@preact/signals";
import { IconButton } from "../parts/Icon";
import { type EditTarget, editor, type OpenSprite, viewport, workspace } from "../workspace";
import { Buttons, Group, Numbers, Text } from "./fields";
import { ImageChooser } from "./ImageChooser";

const MOST_ENTRIES = 500;

const change = (supertux: SupertuxEdit, target = editor.target) =>
  editor.edit(target, { supertux }, { holdsArt: true });

export function Supertux({ sprite, form }: { sprite: OpenSprite; form: SupertuxForm }) {
  const adding = useSignal<"action" | "images">();
  if (!editor.animation) return null;
  const { name } = editor.animation;
  const add = (images: string[], name: string, target: EditTarget | undefined) =>
    change(
      adding.value === "action" ? { addAction: { name, images } } : { addImages: images },
      target,
    );
  return (
    <>
      <Group title="Action">
        <Text label="Name" value={name} onChange={(rename, target) => change({ rename }, target)} />
        {!form.isClone && <Values />}
        <Buttons
          actions={{
            "New action…": () => (adding.value = "action"),
            Duplicate: () => change({ duplicate: {} }),
            Mirror: () => change({ mirror: {} }),
            Remove: () => change({ removeAction: {} }),
          }}
        />
      </Group>
      <Group title="Images">
        {form.derived ? (
          <Derived sprite={sprite} how={form.derived} />
        ) : (
          <Entries entries={form.entries} />
        )}
        <Buttons
          actions={{ "Add images…": form.takesImages && (() => (adding.value = "images")) }}
        />
      </Group>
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

function Values() {
  if (!editor.animation) return null;
  const { fps, passes, hitbox } = editor.animation;
  return (
    <>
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
      {hitbox && (
        <Numbers
          label="Hitbox"
          parts={["x", "y", "width", "height"]}
          values={hitbox}
          onChange={(hitbox, target) => change({ hitbox }, target)}
        />
      )}
      <p class="hint">Drag the hitbox or its edges in the picture.</p>
    </>
  );
}

function Derived({ sprite, how: [verb, source] }: { sprite: OpenSprite; how: [string, string] }) {
  const name = sprite.resolve(source);
  return (
    <p class="quiet">
      This action {verb}
      <button
        type="button"
        class="link"
        disabled={name === undefined}
        onClick={() => workspace.selectAnimation(name)}
      >
        {source}
      </button>
    </p>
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
