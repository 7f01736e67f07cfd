import { useSignal } from "@preact/signals";
import { reasonOf } from "../../core/errors";
import { library, status, workspace } from "../workspace";

/** The header's Export button. Its dialog is fetched when it is first pressed. */
export function Export() {
  const shown = useSignal<typeof import("./ExportDialog")>();
  const sprite = library.selected;
  if (!sprite) return null;
  const open = async () => {
    workspace.typing.commit();
    const loaded = await import("./ExportDialog");
    loaded.followViewport();
    shown.value = loaded;
  };
  const failed = (error: unknown) => status.warn(`Export did not load: ${reasonOf(error)}.`);
  return (
    <>
      <button type="button" class="foldable" onClick={() => void open().catch(failed)}>
        <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
          <path d="M8 10V2.5M5 5l3-3 3 3M3 9v4.5h10V9" fill="none" />
        </svg>
        <span>Export</span>
      </button>
      {shown.value && (
        <shown.value.ExportDialog sprite={sprite} onClose={() => (shown.value = undefined)} />
      )}
    </>
  );
}
