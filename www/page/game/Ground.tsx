// The In game view of a WeiNGINE sprite.

import { signal } from "@preact/signals";
import { type OpenSprite, viewport, workspace } from "../workspace";
import type { GameView } from "./views";
import { createWalk, Walk } from "./Walk";

/** The game's own is unpublished. In pixels a second. */
const FIRST_SPEED = 80;

export function createView(sprite: OpenSprite): GameView {
  const [walk, everyFacing] = [createWalk(FIRST_SPEED), signal(true)];
  const start = () => {
    workspace.selectAnimation(sprite.names.find((name) => name.toLowerCase() === "walking"));
    if (!viewport.state.playing) viewport.togglePlay();
  };
  return {
    get showsEveryFacing() {
      return everyFacing.value;
    },
    arrange: (player) => player.showGround(walk.isOn ? walk.speed : 0, everyFacing.value),
    controls: () => (
      <>
        {sprite.summary.facings && (
          <button
            type="button"
            aria-pressed={everyFacing.value}
            onClick={() => (everyFacing.value = !everyFacing.value)}
          >
            All facings
          </button>
        )}
        <Walk walk={walk} onStart={start} />
        {walk.isOn && (
          <small class="stride">
            {Math.round((walk.speed * viewport.state.duration) / 1000)} px a cycle
          </small>
        )}
      </>
    ),
  };
}
