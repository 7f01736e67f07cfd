import { useSignal } from "@preact/signals";
import { Lazy } from "../parts/Lazy";
import type { OpenSprite } from "../workspace";

const load = async () => (await import("./Code")).Code;

/** Opens an atlas's game code. */
export function CodeButton({ sprite }: { sprite: OpenSprite }) {
  const isOpen = useSignal(false);
  const onClose = () => (isOpen.value = false);
  return (
    <div class="buttons">
      <button type="button" class="outlined" onClick={() => (isOpen.value = true)}>
        Code for your game
      </button>
      {isOpen.value && <Lazy load={load} props={{ sprite, onClose }} onFailure={onClose} />}
    </div>
  );
}
