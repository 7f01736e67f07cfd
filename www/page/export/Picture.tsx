// The dialog's picture: the animation that is to be exported, and afterwards the file itself.

import { untracked } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { reducedMotion } from "../media";
import { painted } from "../parts/background";
import { Preview } from "../parts/Preview";
import { type OpenSprite, viewport } from "../workspace";
import { choices, isAnimated, options, partsOf } from "./choices";

export function Picture({ sprite, file }: { sprite: OpenSprite; file?: Blob }) {
  const { what, format, camera } = choices.value;
  const { facing, flip, smooth, fps, speed, reverse, overlays, background } = options.value;
  const settings = useMemo(
    () => ({
      facing,
      flip: !!flip,
      smooth,
      fps,
      speed: speed ?? 1,
      reverse: !!reverse,
      overlays: overlays ?? [],
    }),
    [facing, flip, smooth, fps, speed, reverse, overlays],
  );
  const parts = partsOf(sprite);
  const view = useMemo(() => sprite.stage && { camera, hidden: parts[0]?.hidden }, [camera, parts]);
  // An animated image cannot be paused.
  const shows = file?.type.startsWith("image/") && !(reducedMotion.value && isAnimated(format));
  const shown = what === "dance" ? undefined : untracked(() => viewport.state.animation);
  const animation = typeof what === "number" ? what : shown;
  return (
    <div {...painted("export-picture", background ?? "checker")}>
      {file && shows ? (
        <Written file={file} />
      ) : (
        <Preview parts={parts} animation={animation} settings={settings} view={view} />
      )}
    </div>
  );
}

function Written({ file }: { file: Blob }) {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  return address ? <img src={address} alt="The exported image" /> : null;
}
