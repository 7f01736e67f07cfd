import { useEffect } from "preact/hooks";
import { Still } from "../parts/Still";
import { useWindow } from "../parts/window";
import { narrow } from "../state/layout";
import { cast, pose } from "../state/look";
import { animationIndex, frameCount, frameIndex, goToFrame } from "../state/playing";

const GAP = 4;

/** A scrubber, over a picture of every frame. */
export function Filmstrip() {
  const [count, index] = [frameCount.value, frameIndex.value];
  const size = narrow.value ? 40 : 52;
  const strip = useWindow(count, size + GAP, true);
  useEffect(() => strip.reveal(index, 0), [index, count]);
  return (
    <div class="filmstrip">
      <input
        type="range"
        aria-label="Scrubber"
        aria-valuetext={`Frame ${index + 1} of ${count}`}
        min={0}
        max={Math.max(0, count - 1)}
        value={index}
        disabled={count < 2}
        onInput={(event) => goToFrame(event.currentTarget.valueAsNumber)}
      />
      {/* The scrubber does all that the pictures do, so the keyboard and readers skip them. */}
      <div class="film" ref={strip.ref} tabIndex={-1} aria-hidden="true">
        <div style={{ width: `${count * (size + GAP)}px`, height: `${size}px` }}>
          {strip.rows.map((each) => (
            <div
              key={each}
              class={each === index ? "cell checker current" : "cell checker"}
              style={{ left: `${each * (size + GAP)}px` }}
              onClick={() => goToFrame(each)}
            >
              <Still
                parts={cast.value}
                animation={animationIndex.value}
                frame={each}
                settings={pose.value}
                size={size}
              />
              <small>{each + 1}</small>
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
