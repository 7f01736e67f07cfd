import { useSignal } from "@preact/signals";
import { Dialog } from "../parts/Dialog";
import { library, workspace } from "../workspace";
import { followViewport } from "./choices";
import "./export.css";
import { Form } from "./Form";

/** The header's Export button, and its dialog. */
export function Export() {
  const isOpen = useSignal(false);
  const sprite = library.selected;
  if (!sprite) return null;
  const open = () => {
    workspace.typing.commit();
    followViewport();
    isOpen.value = true;
  };
  return (
    <>
      <button type="button" class="foldable" onClick={open}>
        <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
          <path d="M8 10V2.5M5 5l3-3 3 3M3 9v4.5h10V9" fill="none" />
        </svg>
        <span>Export</span>
      </button>
      {isOpen.value && (
        <Dialog title="Export" onClose={() => (isOpen.value = false)}>
          <Form sprite={sprite} />
        </Dialog>
      )}
    </>
  );
}
