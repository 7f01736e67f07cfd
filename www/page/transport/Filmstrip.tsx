import { useEffect } from "preact/hooks";
import { narrow } from "../media";
import { Still } from "../parts/Still";
import { useWindow } from "../parts/window";
import { type OpenSprite, viewport } from "../workspace";

const GAP = 4;

/** A scrubber, over a picture of every frame. */
export function Filmstrip({ sprite }: { sprite: OpenSprite }) {
  const [count, index] = [viewport.state.frames, viewport.state.frame];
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
        onInput={(event) => viewport.goToFrame(event.currentTarget.valueAsNumber)}
      />
      {/* The scrubber does all that the pictures do, so the keyboard and readers skip them. */}
      <div class="film" ref={strip.ref} tabIndex={-1} aria-hidden="true">
        <div style={{ width: `${count * (size + GAP)}px`, height: `${size}px` }}>
          {strip.rows.map((each) => (
            <div
              // A picture stays until the next is drawn, which is only right within one sprite.
              key={`${each} ${sprite.path}`}
              class={each === index ? "cell checker current" : "cell checker"}
              style={{ left: `${each * (size + GAP)}px` }}
              onClick={() => viewport.goToFrame(each)}
            >
              <Still
                parts={sprite.cast}
                animation={viewport.state.animation}
                frame={each}
                settings={sprite.pose}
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
