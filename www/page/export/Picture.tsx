// The dialog's picture: the animation that is to be exported, and afterwards the file itself.

import { useEffect, useMemo, useState } from "preact/hooks";
import { painted } from "../parts/background";
import { Preview } from "../parts/Preview";
import { reducedMotion } from "../state/layout";
import { cast } from "../state/look";
import { animationIndex } from "../state/playing";
import { choices, isAnimated, options } from "./choices";

export function Picture({ file }: { file?: Blob }) {
  const { what, format } = choices.value;
  const { facing, flip, smooth, fps, overlays, background } = options.value;
  const settings = useMemo(
    () => ({ facing, flip, smooth, fps, overlays: overlays ?? [] }),
    [facing, flip, smooth, fps, overlays],
  );
  // An animated image cannot be paused.
  const shows = file?.type.startsWith("image/") && !(reducedMotion.value && isAnimated(format));
  const animation = typeof what === "number" ? what : animationIndex.peek();
  return (
    <div {...painted("export-picture", background ?? "checker")}>
      {file && shows ? (
        <Written file={file} />
      ) : (
        <Preview parts={cast.value} animation={animation} settings={settings} />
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
