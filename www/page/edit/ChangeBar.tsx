import { fileName } from "../../core/paths";
import { CompareButton } from "../compare/CompareButton";
import { IconButton } from "../parts/Icon";
import { some } from "../words";
import { editor, edits, library, type OpenSprite } from "../workspace";

/** Undo and redo, and what became of the last edit. */
export function ChangeBar({ sprite }: { sprite?: OpenSprite }) {
  const [undo, redo] = [edits.next("undo"), edits.next("redo")];
  const names = edits.unsaved.map(fileName);
  return (
    <div class="change-bar">
      <IconButton icon="undo" label="Undo" disabled={!undo} onClick={() => editor.step("undo")} />
      <IconButton icon="redo" label="Redo" disabled={!redo} onClick={() => editor.step("redo")} />
      <p role="status" class={sprite?.remark ? "" : "quiet"}>
        {sprite?.remark || (names.length > 0 && `Not saved: ${some(names, 2)}`)}
      </p>
      {sprite && names.length > 0 && library.entries.has(sprite.path) && (
        <CompareButton sprite={sprite} />
      )}
    </div>
  );
}
