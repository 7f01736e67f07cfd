import { useSignal } from "@preact/signals";
import { reasonOf } from "../../core/errors";
import { library, status, workspace } from "../workspace";

/** The header's Embed button. Its dialog is fetched when it is first pressed. */
export function Embed() {
  const shown = useSignal<typeof import("./EmbedDialog")>();
  const sprite = library.selected;
  if (!sprite) return null;
  const open = async () => {
    workspace.typing.commit();
    shown.value = await import("./EmbedDialog");
  };
  const failed = (error: unknown) => status.warn(`Embed did not load: ${reasonOf(error)}.`);
  return (
    <>
      <button type="button" class="foldable" onClick={() => void open().catch(failed)}>
        <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
          <path d="M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5" fill="none" />
        </svg>
        <span>Embed</span>
      </button>
      {shown.value && (
        <shown.value.EmbedDialog
          key={sprite.path}
          sprite={sprite}
          onClose={() => (shown.value = undefined)}
        />
      )}
    </>
  );
}
