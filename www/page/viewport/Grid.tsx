import type { Settings } from "#wasm";
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Preview } from "../parts/Preview";
import { animationName } from "../words";
import { type OpenSprite, viewport, workspace } from "../workspace";

const AT_A_TIME = 300;
/** In CSS pixels. Tiles are narrower than this only to fit three in a row. */
const TILE_WIDTH = 170;
const GAP = 10;
const FEWEST_COLUMNS = 3;

/** All of a sprite's animations, playing together. */
export function Grid({ sprite }: { sprite: OpenSprite }) {
  const ref = useRef<HTMLDivElement>(null);
  const shown = useSignal(AT_A_TIME);
  const columns = useSignal(0);
  useLayoutEffect(() => {
    const sizes = new ResizeObserver((entries) => {
      const width = entries.at(-1)?.contentRect.width ?? 0;
      columns.value = Math.max(FEWEST_COLUMNS, Math.floor((width + GAP) / (TILE_WIDTH + GAP)));
    });
    if (ref.current) sizes.observe(ref.current);
    return () => sizes.disconnect();
  }, []);
  const total = sprite.summary.animations.length;
  const [count, across] = [Math.min(total, shown.value), columns.value];
  const rows = Array.from({ length: across && Math.ceil(count / across) }, (_, at) => at * across);
  return (
    <div class="grid" ref={ref} style={{ "--columns": across, gap: `${GAP}px` }} data-scrolls>
      {rows.map((first) => (
        <Row
          key={first}
          sprite={sprite}
          first={first}
          count={Math.min(across, count - first)}
          columns={across}
        />
      ))}
      {total > count && (
        <button type="button" onClick={() => (shown.value += AT_A_TIME)}>
          Show more
        </button>
      )}
    </div>
  );
}

interface RowProps {
  sprite: OpenSprite;
  first: number;
  count: number;
  columns: number;
}

/** One scene, on a canvas that scrolls with its buttons. */
function Row({ sprite, first, count, columns }: RowProps) {
  const tiles = useMemo(
    () => ({ animations: Array.from({ length: count }, (_, at) => first + at), columns, gap: GAP }),
    [first, count, columns],
  );
  const {
    pose,
    settings: { showsHitboxes },
  } = sprite;
  const settings = useMemo(
    (): Settings => ({ ...pose, overlays: showsHitboxes ? ["hitbox"] : [] }),
    [pose, showsHitboxes],
  );
  return (
    <div class="tiles">
      <Preview parts={sprite.cast} animation={first} tiles={tiles} settings={settings} />
      {tiles.animations.map((index) => (
        <button
          key={index}
          type="button"
          class="tile"
          aria-current={index === viewport.state.animation}
          onClick={() => workspace.selectAnimation(sprite.names[index])}
        >
          <span>{animationName(sprite.summary.animations[index]?.name ?? "")}</span>
        </button>
      ))}
    </div>
  );
}
