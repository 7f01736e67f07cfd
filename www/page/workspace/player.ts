// Wires a controller to a canvas and to the selected sprite.

import type { Settings } from "#wasm";
import { effect, untracked } from "@preact/signals";
import { Controller } from "../../core/controller";
import type { GameView } from "../game/views";
import { reducedMotion } from "../media";
import { nameAfter } from "./names";
import type { OpenSprite, Part } from "./sprite";
import type { Workspace } from "./workspace";

const FRAMING: Settings = { framing: "sprite", margin: 40, keep: "recent" };

export interface PlayerEvents {
  /** The frame or the view changed. `isLoading` is given when the wait for images begins or ends. */
  change(controller: Controller, isLoading?: boolean): void;
  imageFailed(path: string, reason: string): void;
  canvasLost(isLost: boolean): void;
}

/** Shows a sprite in those of its layers that are open, and says whether it is open itself. */
export function showCast(controller: Controller, parts: Part[], keep: boolean): boolean {
  if (!parts[0]?.sprite.handle) return false;
  const open = parts.flatMap(({ sprite: { handle }, ...rest }) =>
    handle ? { handle, ...rest } : [],
  );
  for (const { role, handle } of open) if (role) controller.player.cast(role, handle);
  controller.show(
    open.filter(({ role }) => !role),
    keep,
  );
  return true;
}

/** Has a controller follow the selected sprite. Gives it, and what frees it. */
export function mountPlayer(
  canvas: HTMLCanvasElement,
  workspace: Workspace,
  events: PlayerEvents,
): [Controller, () => void] {
  const controller: Controller = new Controller(canvas, (event) => {
    if (event.type === "imageFailed") events.imageFailed(event.path, event.reason);
    else events.change(controller, event.type === "ready" ? false : undefined);
  });
  controller.followScreen((isLost) => events.canvasLost(isLost));
  let shown: Shown | undefined;
  const stop = effect(() => {
    const { selected } = workspace.library;
    const sprite = selected?.showsStage ? undefined : selected;
    if (!sprite && shown) untracked(() => shown && leave(controller, shown));
    if (!sprite) shown = undefined;
    if (!sprite?.handle) return;
    const [cast, settings] = [sprite.cast, settingsOf(sprite, workspace)];
    const { game } = sprite;
    const isNew = cast !== shown?.cast || sprite !== shown.sprite;
    untracked(() => {
      if (shown?.game) controller.player.leaveGame();
      if (game !== shown?.game) controller.player.resetCamera();
      if (shown && shown.sprite !== sprite) leave(controller, shown);
      controller.player.configure(settings);
      if (isNew && sprite === shown?.sprite) showAgain(controller, shown);
      else if (isNew) enter(controller, sprite);
      shown = { sprite, cast, names: sprite.names, game };
    });
    game?.arrange(controller.player);
    untracked(() => events.change(controller, isNew || undefined));
  });
  return [controller, () => (stop(), controller.free())];
}

/** What is on the controller. */
interface Shown {
  sprite: OpenSprite;
  cast: Part[];
  names: string[];
  game: GameView | undefined;
}

function settingsOf(sprite: OpenSprite, { backdrop }: Workspace): Settings {
  const { speed, loop, fps, reverse, rotation, smooth, ghost, pickingRegion } = sprite.settings;
  const animation = sprite.indexOf(ghost?.animation);
  const guides = pickingRegion === undefined && {
    overlays: backdrop.overlays,
    ghost: ghost && animation !== undefined ? { animation, frame: ghost.frame } : undefined,
  };
  return { ...FRAMING, ...sprite.pose, ...guides, speed, loop, fps, reverse, rotation, smooth };
}

/** Goes on from where the sprite was left. */
export function enter(controller: Controller, sprite: OpenSprite): void {
  const { animation, pausedAt } = sprite.settings;
  const { start, opening } = sprite.summary;
  const index = sprite.indexOf(animation) ?? (opening === start ? undefined : opening);
  showCast(controller, sprite.cast, false);
  if (index !== undefined) controller.player.select(index);
  if (pausedAt !== undefined) controller.seekFrame(pausedAt);
  if (pausedAt !== undefined || reducedMotion.peek()) controller.pause();
  else controller.play();
}

function leave(controller: Controller, { sprite, names }: Shown): void {
  const { animation, frame, playing, ended } = controller.state();
  const place = playing || ended ? {} : { animation: names[animation], pausedAt: frame };
  sprite.settings.set({ pausedAt: undefined, pickingRegion: undefined, ...place });
}

/** Moves to a new version of the sprite. The core keeps its place, unless that was renamed. */
function showAgain(controller: Controller, { sprite, names }: Shown): void {
  const { animation, frame } = controller.state();
  const name = names[animation];
  showCast(controller, sprite.cast, true);
  const renamed = name === undefined ? undefined : nameAfter(names, sprite.names, name);
  const index = renamed === name ? undefined : sprite.indexOf(renamed);
  if (index === undefined) return;
  controller.player.select(index);
  controller.seekFrame(frame);
}
