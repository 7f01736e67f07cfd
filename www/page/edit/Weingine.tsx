import type { WeingineEdit, WeingineForm } from "#wasm";
import { type EditTarget, editor, type OpenSprite } from "../workspace";
import { Group, Numbers } from "./fields";

const change = (weingine: WeingineEdit, target: EditTarget | undefined) =>
  editor.edit(target, { weingine }, { holdsArt: true });

export function Weingine({ sprite, form }: { sprite: OpenSprite; form: WeingineForm }) {
  const frame = sprite.handle?.frame(sprite.indexOf(editor.target?.animation) ?? 0, 0);
  if (!editor.animation || !frame) return null;
  return (
    <>
      <Group title={editor.animation.name}>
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
      </Group>
      <Group title="All actions of its block">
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
        <p class="hint">Drag the centre to where the figure stands.</p>
      </Group>
    </>
  );
}
