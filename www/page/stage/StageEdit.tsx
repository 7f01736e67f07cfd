import { useSignal } from "@preact/signals";
import { fileName } from "../../core/paths";
import { Buttons, Group, Numbers } from "../edit/fields";
import type { OpenSprite } from "../workspace";
import { AddProp } from "./AddProp";
import { changeStage } from "./changes";
import { ItemFields } from "./ItemFields";
import { Items, titleOf } from "./Items";
import { type OpenStage, stageOf } from "./model";

/** The Edit tab of a stage. */
export function StageEdit({ sprite }: { sprite: OpenSprite }) {
  const stage = stageOf(sprite);
  const { selected, outline, isStandIn } = stage;
  const isAdding = useSignal(false);
  return (
    // A refusal is about what was typed, so it goes when that is corrected.
    <div class="details edit" data-scrolls onInputCapture={() => sprite.setRemark("")}>
      <Target stage={stage} />
      <Group title="Back to front">
        <Items stage={stage}>
          {selected && <ItemFields key={selected.key} stage={stage} item={selected} />}
        </Items>
        {!isStandIn && <Buttons actions={{ "Add a prop…": () => (isAdding.value = true) }} />}
        <p class="hint">
          Drag a {isStandIn ? "" : "prop, a "}character or a camera mark to move it.
          <span class="for-keys">
            {" "}
            Or click it and use the arrow keys; Shift moves by 10. The middle button moves the view.
          </span>
          <span class="for-touch"> Two fingers move the view.</span>
        </p>
      </Group>
      {outline && !isStandIn && (
        <Group title="Camera">
          <Numbers
            label="Camera zoom"
            values={[outline.zoom]}
            min={0.01}
            onChange={([zoom]) => changeStage(stage, { zoom })}
          />
        </Group>
      )}
      {isAdding.value && <AddProp stage={stage} onClose={() => (isAdding.value = false)} />}
    </div>
  );
}

/** Names what an edit would change, and its file. */
function Target({ stage }: { stage: OpenStage }) {
  const { selected: item, settings, sprite } = stage;
  const character = item && stage.characterOf(item);
  const isCamera = settings.selection?.isCamera;
  const path = character?.path ?? (isCamera ? undefined : item?.place?.path) ?? sprite.path;
  return (
    <div class="target" role="group" aria-label="What is edited">
      <p>
        Editing {item && isCamera && "the camera of "}
        {item && (character || !stage.isStandIn) && (
          <>
            <strong>{titleOf(item)}</strong> in{" "}
          </>
        )}
        <strong title={path}>{fileName(path)}</strong>
      </p>
    </div>
  );
}
