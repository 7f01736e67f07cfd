import type { SupertuxEdit, SupertuxForm } from "#wasm";
import { useSignal } from "@preact/signals";
import { IconButton } from "../parts/Icon";
import { edit } from "../state/editing";
import { current } from "../state/library";
import { animation, frameIndex, goToFrame, playing, selectAnimation } from "../state/playing";
import { Buttons, Group, Numbers, Text } from "./fields";
import { ImageChooser } from "./ImageChooser";

const MOST_ENTRIES = 500;

const change = (supertux: SupertuxEdit) => edit({ supertux }, { holdsArt: true });

export function Supertux({ form }: { form: SupertuxForm }) {
  const adding = useSignal<"action" | "images">();
  if (!animation.value) return null;
  const { name } = animation.value;
  const add = (images: string[], name: string) =>
    change(adding.value === "action" ? { addAction: { name, images } } : { addImages: images });
  return (
    <>
      <Group title="Action">
        <Text label="Name" value={name} onChange={(rename) => change({ rename })} />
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
        {form.derived ? <Derived how={form.derived} /> : <Entries entries={form.entries} />}
        <Buttons
          actions={{ "Add images…": form.takesImages && (() => (adding.value = "images")) }}
        />
      </Group>
      {adding.value && (
        <ImageChooser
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
  if (!animation.value) return null;
  const { fps, passes, hitbox } = animation.value;
  return (
    <>
      <Numbers label="Rate (fps)" values={[fps]} min={0} onChange={([fps]) => change({ fps })} />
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
          onChange={([loops]) => change({ loops })}
        />
      )}
      {hitbox && (
        <Numbers
          label="Hitbox"
          parts={["x", "y", "width", "height"]}
          values={hitbox}
          onChange={(hitbox) => change({ hitbox })}
        />
      )}
      <p class="hint">Drag the hitbox or its edges on stage.</p>
    </>
  );
}

function Derived({ how: [verb, source] }: { how: [string, string] }) {
  const index = current.value?.handle.resolve(source);
  return (
    <p class="quiet">
      This action {verb}
      <button
        type="button"
        class="link"
        disabled={index === undefined}
        onClick={() => selectAnimation(index ?? 0)}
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
  const selected = playing.value ? -1 : frameIndex.value;
  return (
    <ol class="entries">
      {entries.slice(0, MOST_ENTRIES).map((entry, index) => (
        <li key={index} aria-current={index === selected}>
          <button type="button" title={entry} onClick={() => goToFrame(index)}>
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
