import { Icon } from "../parts/Icon";
import { layout, type OpenSprite } from "../workspace";
import { inBackground } from "../workspace/traps";
import { GAME_VIEWS } from "./views";
import "./game-bar.css";

/** Turns the In game view on and off, and holds its controls. */
export function GameBar({ sprite }: { sprite: OpenSprite }) {
  const load = GAME_VIEWS[sprite.summary.format];
  if (!load) return null;
  const { settings } = sprite;
  const game = layout.showsGrid ? undefined : sprite.game;
  const show = async () => {
    const gameView = settings.gameView ?? (await load()).createView(sprite);
    settings.set({ gameView, showsGame: true });
    layout.set({ showsGrid: false });
  };
  return (
    <div class="toolbar game-bar" role="group" aria-label="Game">
      <button
        type="button"
        class="in-game"
        aria-pressed={!!game}
        onClick={() => (game ? settings.set({ showsGame: false }) : inBackground(show()))}
      >
        <Icon name="camera" />
        In game
      </button>
      {game?.controls()}
      {!game && sprite.summary.animations[1]?.hitbox && (
        <button
          type="button"
          aria-pressed={settings.showsHitboxes}
          onClick={() => settings.set({ showsHitboxes: !settings.showsHitboxes })}
        >
          <Icon name="overlays" />
          All hitboxes
        </button>
      )}
    </div>
  );
}
