import { groupBy } from "../group";
import { animationName, rounded } from "../words";
import { type OpenSprite, viewport, workspace } from "../workspace";
import "./hitboxes.css";

/** Outlines every action's hitbox where it lies in its frames, over the action that shows. */
export function Hitboxes({ sprite }: { sprite: OpenSprite }) {
  const [ownX = 0, ownY = 0] = viewport.animation?.hitbox ?? [];
  const [[left, top], { zoom }] = [viewport.origin, viewport.state];
  const groups = [...groupBy(sprite.summary.animations, (it) => String(it.hitbox)).values()];
  const boxes = groups.map((group, index) => {
    const [x = 0, y = 0, width = 0, height = 0] = group[0]?.hitbox ?? [];
    const names = group.map((it) => animationName(it.name)).join(", ");
    const colour = `oklch(62% 0.19 ${250 + 137.5 * index})`;
    const isShown = String(group[0]?.hitbox) === String(viewport.animation?.hitbox);
    return { x, y, width, height, names, colour, isShown, first: group[0]?.name };
  });
  return (
    <div class="hitboxes">
      {boxes.map(({ x, y, width, height, colour }) => (
        <div
          key={colour}
          style={{
            "--own": colour,
            left: `${left + (x - ownX) * zoom}px`,
            top: `${top + (y - ownY) * zoom}px`,
            width: `${width * zoom}px`,
            height: `${height * zoom}px`,
          }}
        />
      ))}
      <ul aria-label="Hitboxes" data-scrolls>
        {boxes.map(({ x, y, width, height, names, colour, isShown, first }) => (
          <li key={colour} style={{ "--own": colour }}>
            <button
              type="button"
              title={names}
              aria-pressed={isShown}
              onClick={() => workspace.selectAnimation(first)}
            >
              <b>
                {rounded(width)} × {rounded(height)}
              </b>{" "}
              at {rounded(x)}, {rounded(y)}: {names}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
