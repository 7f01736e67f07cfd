import type { WeingineEdit, WeingineForm } from "#wasm";
import { edit } from "../state/editing";
import { current } from "../state/library";
import { animation, animationIndex } from "../state/playing";
import { Group, Numbers } from "./fields";

const change = (weingine: WeingineEdit) => edit({ weingine }, { holdsArt: true });

export function Weingine({ form }: { form: WeingineForm }) {
  const frame = current.value?.handle.frame(animationIndex.value, 0);
  if (!animation.value || !frame) return null;
  return (
    <>
      <Group title={animation.value.name}>
        <Numbers
          label="Frames"
          parts={["first", "last"]}
          values={form.range}
          min={0}
          whole
          onChange={(range) => change({ range })}
        />
        <Numbers
          label="Rate (fps)"
          values={[animation.value.fps]}
          min={0}
          onChange={([fps]) => change({ fps })}
        />
      </Group>
      <Group title="All actions of its block">
        <Numbers
          label="Size"
          parts={["width", "height"]}
          values={frame.size}
          min={0}
          onChange={(size) => change({ size })}
        />
        <Numbers
          label="Centre"
          parts={["x", "y"]}
          values={frame.origin}
          onChange={(centre) => change({ centre })}
        />
        <p class="hint">Drag the centre on stage to where the figure stands.</p>
      </Group>
    </>
  );
}
