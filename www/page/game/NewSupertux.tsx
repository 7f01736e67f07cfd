import { useSignal } from "@preact/signals";
import { FrameSource } from "../edit/FrameSource";
import { Sequences } from "../edit/FromImages";
import type { NewProps } from "../edit/kinds";
import { Radios } from "../parts/Radios";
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
        <Radios
          isWide
          label="Start from"
          of={{ strip: "A strip of frames", images: "An image for each frame" }}
          value={isStrip ? "strip" : "images"}
          pick={(start) => (chosen.value = start === "strip")}
        />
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
