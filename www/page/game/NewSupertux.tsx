import { useSignal } from "@preact/signals";
import { FrameSource } from "../edit/FrameSource";
import { Sequences } from "../edit/FromImages";
import type { NewProps } from "../edit/kinds";
import { library } from "../workspace";
import { FromStrip } from "./FromStrip";

/** Makes a SuperTux sprite of one strip, or of an image for each frame. */
export function NewSupertux({ images: given, onClose }: NewProps) {
  const images = useSignal(given);
  const chosen = useSignal<boolean>();
  const all = images.value;
  const selected = all.find((path) => path === library.selected?.path);
  const isStrip =
    chosen.value ?? (all.length === 1 || !!(selected && library.selected?.options.grid));
  return (
    <div class="maker">
      <FrameSource images={images} />
      {all.length > 0 && (
        <div class="sources" role="group" aria-label="Start from">
          <button type="button" aria-pressed={isStrip} onClick={() => (chosen.value = true)}>
            A strip of frames
          </button>
          <button type="button" aria-pressed={!isStrip} onClick={() => (chosen.value = false)}>
            An image for each frame
          </button>
        </div>
      )}
      {all[0] !== undefined &&
        (isStrip ? (
          <FromStrip key={all} images={all} first={selected ?? all[0]} onMade={onClose} />
        ) : (
          <Sequences key={all} images={all} onMade={onClose} />
        ))}
    </div>
  );
}
