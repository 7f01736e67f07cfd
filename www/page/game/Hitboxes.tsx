import { groupBy } from "../group";
import { animationName, rounded } from "../words";
import { type OpenSprite, viewport } from "../workspace";

/** Outlines every action's hitbox where it lies in its frames, over the action that shows. */
export function Hitboxes({ sprite }: { sprite: OpenSprite }) {
  const [ownX = 0, ownY = 0] = viewport.animation?.hitbox ?? [];
  const [[left, top], { zoom }] = [viewport.origin, viewport.state];
  const groups = [...groupBy(sprite.summary.animations, (it) => String(it.hitbox)).values()];
  const boxes = groups.map((group, index) => {
    const [x = 0, y = 0, width = 0, height = 0] = group[0]?.hitbox ?? [];
    const names = group.map((it) => animationName(it.name)).join(", ");
    return { x, y, width, height, names, colour: `oklch(62% 0.19 ${250 + 137.5 * index})` };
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
      <ul aria-label="Hitboxes" tabIndex={0} data-scrolls>
        {boxes.map(({ width, height, names, colour }) => (
          <li key={colour} title={names} style={{ "--own": colour }}>
            <b>
              {rounded(width)} × {rounded(height)}
            </b>{" "}
            {names}
          </li>
        ))}
      </ul>
    </div>
  );
}
