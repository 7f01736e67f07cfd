import { useSignal } from "@preact/signals";
import { Icon } from "../parts/Icon";
import { Lazy } from "../parts/Lazy";

const load = async () => (await import("./Share")).Share;

/** The header's Share button, for the mod whose overview shows. */
export function ShareButton({ root }: { root: string }) {
  const isOpen = useSignal(false);
  const onClose = () => (isOpen.value = false);
  return (
    <>
      <button type="button" class="foldable" onClick={() => (isOpen.value = true)}>
        <Icon name="share" />
        <span>Share</span>
      </button>
      {isOpen.value && (
        <Lazy key={root} load={load} props={{ root, onClose }} onFailure={onClose} />
      )}
    </>
  );
}
