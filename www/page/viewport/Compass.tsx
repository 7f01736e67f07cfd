import { Icon } from "../parts/Icon";
import type { OpenSprite } from "../workspace";

/** In the keypad's order, each with its bearing in degrees. */
const POINTS = [
  [7, "Northwest", 315],
  [8, "North", 0],
  [9, "Northeast", 45],
  [4, "West", 270],
  [6, "East", 90],
  [1, "Southwest", 225],
  [2, "South", 180],
  [3, "Southeast", 135],
] as const;

/** Chooses the facing. */
export function Compass({ sprite }: { sprite: OpenSprite }) {
  return (
    <div class="compass" role="group" aria-label="Facing">
      <span aria-hidden="true">{sprite.settings.facing}</span>
      {POINTS.map(([digit, name, bearing]) => (
        <button
          key={digit}
          type="button"
          style={{ "--bearing": `${bearing}deg` }}
          aria-label={`${name} (${digit})`}
          title={`${name} (${digit})`}
          aria-pressed={sprite.settings.facing === digit}
          onClick={() => sprite.settings.set({ facing: digit })}
        >
          <Icon name="arrow" />
        </button>
      ))}
    </div>
  );
}
