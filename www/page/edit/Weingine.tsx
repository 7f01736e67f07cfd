import type { WeingineEdit, WeingineForm } from "#wasm";
import { useSignal } from "@preact/signals";
import { fileName } from "../../core/paths";
import { Dialog } from "../parts/Dialog";
import { some } from "../words";
import { type EditTarget, editor, type OpenSprite, workspace } from "../workspace";
import { Buttons, Group, Numbers, Text, useDialogTarget } from "./fields";

const change = (weingine: WeingineEdit, target: EditTarget | undefined) =>
  editor.edit(target, { weingine }, { holdsArt: true });

export function Weingine({ sprite, form }: { sprite: OpenSprite; form: WeingineForm }) {
  const isAdding = useSignal(false);
  const frame = sprite.handle?.frame(sprite.indexOf(editor.target?.animation) ?? 0, 0);
  if (!editor.animation || !frame) return null;
  return (
    <>
      <Group title="Action">
        <Text
          label="Name"
          value={editor.animation.name}
          onChange={(name, target) => change({ rename: name.trim() }, target)}
        />
        <Numbers
          label="Frames"
          parts={["first", "last"]}
          values={form.range}
          min={0}
          whole
          onChange={(range, target) => change({ range }, target)}
        />
        <Numbers
          label="Rate (fps)"
          values={[editor.animation.fps]}
          min={0}
          onChange={([fps], target) => change({ fps }, target)}
        />
        <Buttons
          actions={{
            "New action…": () => (isAdding.value = true),
            Remove: () => change({ removeAction: {} }, editor.target),
          }}
        />
      </Group>
      <Group title="Size and centre">
        <Numbers
          label="Size"
          parts={["width", "height"]}
          values={frame.size}
          min={0}
          onChange={(size, target) => change({ size }, target)}
        />
        <Numbers
          label="Centre"
          parts={["x", "y"]}
          values={frame.origin}
          onChange={(centre, target) => change({ centre }, target)}
        />
        <p class="hint">
          {!sprite.game && "Drag the centre to where the figure stands. "}
          {form.layers.length > 0 &&
            `Its layers follow these edits: ${some(form.layers.map(fileName))}.`}
        </p>
      </Group>
      {isAdding.value && <NewAction form={form} onClose={() => (isAdding.value = false)} />}
    </>
  );
}

function NewAction({ form, onClose }: { form: WeingineForm; onClose: () => void }) {
  const target = useDialogTarget();
  const [name, range] = [useSignal(""), useSignal(form.range)];
  const submit = (event: Event) => {
    event.preventDefault();
    workspace.typing.commit();
    if (change({ addAction: { name: name.value.trim(), range: range.value } }, target)) onClose();
  };
  return (
    <Dialog title="New action" onClose={onClose}>
      <form onSubmit={submit}>
        <label class="field">
          Name
          <input
            type="text"
            required
            autofocus
            spellcheck={false}
            list="unused-actions"
            onInput={(event) => (name.value = event.currentTarget.value)}
          />
        </label>
        <datalist id="unused-actions">
          {form.unused.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <Numbers
          label="Frames"
          parts={["first", "last"]}
          values={range.value}
          min={0}
          whole
          onChange={(next) => (range.value = next)}
        />
        <p class="hint" role="status">
          {target?.sprite.remark || `The actions so far use the frames up to ${form.lastFrame}.`}
        </p>
        <div class="answers">
          <button type="submit" class="primary">
            Add the action
          </button>
        </div>
      </form>
    </Dialog>
  );
}
