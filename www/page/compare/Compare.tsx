import { useSignal } from "@preact/signals";
import { createPortal } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { fileName } from "../../core/paths";
import { Dialog } from "../parts/Dialog";
import type { OpenSprite } from "../workspace";
import { inBackground } from "../workspace/traps";
import { type Choice, choicesFor } from "./choices";
import "./compare.css";
import { keep, MOST } from "./earlier";
import { type Both, OpenComparison } from "./model";
import type { SpriteVersion } from "./task";
import { Versions } from "./Versions";

/** The selected sprite against another version of it, or another sprite. */
export function Compare({ sprite, onClose }: { sprite: OpenSprite; onClose: () => void }) {
  const [chosen, isSwapped] = [useSignal(""), useSignal(false)];
  const [comparison, setComparison] = useState<OpenComparison>();
  const { likely, others } = choicesFor(sprite);
  const other = [...likely, ...others].find(({ id }) => id === chosen.value) ?? likely[0];
  const { handle, path, options } = sprite;
  const isKeeping = useSignal(true);
  useEffect(() => {
    inBackground(keep(sprite).finally(() => (isKeeping.value = false)));
  }, [sprite, isKeeping]);

  // The choices are made afresh each time, so the id and the sprite's reading stand for them.
  const [id, swaps] = [other?.id, isSwapped.value];
  const earlier = id === "earlier" && other?.replaced;
  useLayoutEffect(() => {
    const { likely, others } = choicesFor(sprite);
    const other = [...likely, ...others].find((choice) => choice.id === id);
    if (!other || !handle) return;
    const own = { path, reading: options, replaced: new Map() };
    const versions: Both<SpriteVersion> = swaps ? [own, other] : [other, own];
    const opened = new OpenComparison(versions);
    setComparison(opened);
    return () => (setComparison(undefined), opened.dispose());
  }, [sprite, handle, path, options, id, earlier, swaps]);

  const option = ({ id, label }: Choice) => (
    <option key={id} value={id}>
      {label}
    </option>
  );
  // The panel that holds the button must not style it.
  return createPortal(
    <Dialog title={`Compare ${fileName(path)}`} onClose={onClose}>
      <div class={other ? "compare" : "compare unchosen"}>
        {likely.length + others.length > 0 && (
          <div class="compare-with">
            <label>
              With
              <select value={id ?? ""} onChange={(it) => (chosen.value = it.currentTarget.value)}>
                {!other && <option value="">Choose a sprite</option>}
                {likely.map(option)}
                {others.length > 0 && (
                  <optgroup label="Other sprites">{others.map(option)}</optgroup>
                )}
              </select>
            </label>
            {other && (
              <button
                type="button"
                title="Swap before and after"
                aria-pressed={swaps}
                onClick={() => (isSwapped.value = !swaps)}
              >
                Swap
              </button>
            )}
          </div>
        )}
        {other ? (
          comparison && <Versions comparison={comparison} sprite={sprite} />
        ) : (
          <Ways isBusy={isKeeping.value} />
        )}
      </div>
    </Dialog>,
    document.body,
  );
}

function Ways({ isBusy }: { isBusy: boolean }) {
  return (
    <div class="compare-ways" aria-busy={isBusy}>
      <p>There is no other version of this sprite yet. To see what changed, do one of these:</p>
      <ul>
        <li>Edit it here, and compare your edit with the saved file.</li>
        <li>
          Change it in your own editor, and drop it again. This works for a sprite of up to{" "}
          {MOST.bytes >> 20} MB and {MOST.files.toLocaleString("en")} files.
        </li>
        <li>Open an older copy of it, or of the whole mod.</li>
      </ul>
    </div>
  );
}
