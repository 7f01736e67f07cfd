import { fileName } from "../../core/paths";
import { Icon } from "../parts/Icon";
import { unsaved } from "../state/drafts";
import { isEmpty } from "../state/library";
import { save, saving } from "../state/saving";
import { some } from "../words";

export function Save() {
  const names = unsaved.value.map(fileName);
  if (isEmpty.value && names.length === 0) return null;
  return (
    <button
      type="button"
      class={names.length > 0 ? "foldable primary" : "foldable"}
      title={names.length > 0 ? `Save ${some(names)}` : "Nothing has changed"}
      disabled={names.length === 0}
      aria-busy={saving.value}
      onClick={() => void save()}
    >
      <Icon name="save" />
      <span>Save</span>
    </button>
  );
}
