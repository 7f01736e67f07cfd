import { useSignal } from "@preact/signals";
import { Preview } from "../parts/Preview";
import { animationName } from "../words";
import { type OpenSprite, viewport, workspace } from "../workspace";

const AT_A_TIME = 300;

/** All of a sprite's animations, playing together. */
export function Grid({ sprite }: { sprite: OpenSprite }) {
  const shown = useSignal(AT_A_TIME);
  const { animations } = sprite.summary;
  return (
    <div class="grid" data-scrolls>
      {animations.slice(0, shown.value).map(({ name }, index) => (
        <button
          key={index}
          type="button"
          class="tile"
          aria-current={index === viewport.state.animation}
          onClick={() => workspace.selectAnimation(sprite.names[index])}
        >
          <Preview parts={sprite.cast} animation={index} settings={sprite.pose} />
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
