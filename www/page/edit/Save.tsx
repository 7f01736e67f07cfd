import { fileName } from "../../core/paths";
import { Icon } from "../parts/Icon";
import { some } from "../words";
import { edits, library, workspace } from "../workspace";

export function Save() {
  const names = edits.changed.map(([path]) => fileName(path));
  if (!library.isShowing && names.length === 0) return null;
  return (
    <button
      type="button"
      class={edits.unsaved.length > 0 ? "foldable primary" : "foldable"}
      title={names.length > 0 ? `Save ${some(names)}` : "Nothing has changed"}
      disabled={names.length === 0}
      aria-busy={workspace.saver.isSaving}
      onClick={() => void workspace.saver.save()}
    >
      <Icon name="save" />
      <span>Save</span>
    </button>
  );
}
