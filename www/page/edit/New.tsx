import { signal } from "@preact/signals";
import { Icon } from "../parts/Icon";
import { Lazy } from "../parts/Lazy";

/** The id of the kind whose screen shows, or "" for the list of them. */
const shown = signal<string>();
const close = () => (shown.value = undefined);
const load = async () => (await import("./NewDialog")).NewDialog;

/** Opens the New dialog, on one of the `KINDS` or on the list of them. */
export function openNew(id = ""): void {
  shown.value = id;
}

export function New() {
  return (
    <>
      <button type="button" class="foldable" onClick={() => openNew()}>
        <Icon name="add" />
        <span>New</span>
      </button>
      {shown.value !== undefined && (
        <Lazy load={load} props={{ id: shown.value, onClose: close }} onFailure={close} />
      )}
    </>
  );
}
