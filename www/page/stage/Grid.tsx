import { useSignal } from "@preact/signals";
import { Preview } from "../parts/Preview";
import { current } from "../state/library";
import { cast, pose } from "../state/look";
import { animationIndex, selectAnimation } from "../state/playing";
import { animationName } from "../words";

const AT_A_TIME = 300;

/** All of a sprite's animations, playing together. */
export function Grid() {
  const shown = useSignal(AT_A_TIME);
  const animations = current.value?.summary.animations ?? [];
  return (
    <div class="grid" data-scrolls>
      {animations.slice(0, shown.value).map(({ name }, index) => (
        <button
          key={index}
          type="button"
          class="tile"
          aria-current={index === animationIndex.value}
          onClick={() => selectAnimation(index)}
        >
          <Preview parts={cast.value} animation={index} settings={pose.value} />
          <span>{animationName(name)}</span>
        </button>
      ))}
      {animations.length > shown.value && (
        <button type="button" class="tile" onClick={() => (shown.value += AT_A_TIME)}>
          <span>Show more</span>
        </button>
      )}
    </div>
  );
}
