import { useEffect } from "preact/hooks";
import { fileName } from "../../core/paths";
import { IconButton } from "../parts/Icon";
import { steps, unsaved } from "../state/drafts";
import { remark, step } from "../state/editing";
import type { Item } from "../state/library";
import { some } from "../words";

/** Undo and redo, and what became of the last edit. */
export function ChangeBar({ item }: { item: Item }) {
  useEffect(() => void (remark.value = ""), [item.path]);
  const [undo, redo] = steps.value;
  const names = unsaved.value.map(fileName);
  return (
    <div class="change-bar">
      <IconButton icon="reverse" label="Undo" disabled={!undo} onClick={() => step("undo")} />
      <IconButton icon="redo" label="Redo" disabled={!redo} onClick={() => step("redo")} />
      <p role="status" class={remark.value ? "" : "quiet"}>
        {remark.value || (names.length > 0 && `Not saved: ${some(names, 2)}`)}
      </p>
    </div>
  );
}
