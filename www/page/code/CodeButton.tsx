import { useSignal } from "@preact/signals";
import type { OpenSprite } from "../workspace";
import { inBackground } from "../workspace/traps";

/** Opens an atlas's game code, which is loaded when it is first needed. */
export function CodeButton({ sprite }: { sprite: OpenSprite }) {
  const loaded = useSignal<typeof import("./Code")>();
  const open = async () => void (loaded.value = await import("./Code"));
  const Code = loaded.value?.Code;
  return (
    <div class="buttons">
      <button type="button" class="outlined" onClick={() => inBackground(open())}>
        Code for your game
      </button>
      {Code && <Code sprite={sprite} onClose={() => (loaded.value = undefined)} />}
    </div>
  );
}
