// The formats that can be shown as their game shows them.

import type { Player } from "#wasm";
import type { ComponentChildren } from "preact";
import type { OpenSprite } from "../workspace";

/** One sprite's In game view. It lasts as long as the sprite is open, and owns no wasm handle. */
export interface GameView {
  /**
   * Surrounds the sprite that the player shows. It is called again after every edit, and whenever
   * a signal that it read changes.
   */
  arrange(player: Player): void;
  /** Its controls, in the bar under the viewport. */
  controls(): ComponentChildren;
  /** Whether it shows every facing, so that there is none to choose. */
  readonly showsEveryFacing?: boolean;
  /** What lies over the canvas, in place of the handles that edit. */
  overlay?(): ComponentChildren;
}

type Loader = () => Promise<{ createView: (sprite: OpenSprite) => GameView }>;

/** By the format's id. */
export const GAME_VIEWS: Partial<Record<string, Loader>> = {
  dragonfly: () => import("../dragonfly/view"),
  supertux: () => import("./Floor"),
  weingine: () => import("./Ground"),
};
