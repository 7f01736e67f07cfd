// Wires one of the core's players to a canvas and to the selected sprite.

import { Player, type Settings } from "#wasm";
import { effect, untracked } from "@preact/signals";
import { followScreen } from "../../core/surface";
import { reducedMotion } from "../media";
import { nameAfter } from "./names";
import type { OpenSprite, Part } from "./sprite";
import type { Workspace } from "./workspace";

const FRAMING: Settings = { framing: "sprite", margin: 40, keep: "recent" };

export interface PlayerEvents {
  /** The frame or the view changed. `isLoading` is given when the wait for images begins or ends. */
  change(player: Player, isLoading?: boolean): void;
  imageFailed(path: string, reason: string): void;
  canvasLost(isLost: boolean): void;
}

/** Puts a sprite and its layers on a player, and says whether the sprite is still open. */
export function showCast(player: Player, parts: Part[], keep: boolean): boolean {
  if (!parts[0]?.sprite.handle) return false;
  let index = 0;
  for (const { sprite, swaps } of parts) {
    if (!sprite.handle) continue;
    if (index === 0) player.show(sprite.handle, keep);
    else player.wear(sprite.handle);
    player.recolour(index++, swaps);
  }
  return true;
}

/** Gives the player, and what frees it. */
export function mountPlayer(
  canvas: HTMLCanvasElement,
  workspace: Workspace,
  events: PlayerEvents,
): [Player, () => void] {
  const player: Player = new Player(canvas, (event, detail) => {
    if (event === "error") events.imageFailed(...detail);
    else events.change(player, event === "ready" ? false : undefined);
  });
  const unfollow = followScreen(canvas, player, (isLost) => events.canvasLost(isLost));
  let shown: Shown | undefined;
  const stop = effect(() => {
    const sprite = workspace.library.selected;
    if (!sprite?.handle) return;
    const [cast, settings] = [sprite.cast, settingsOf(sprite, workspace)];
    untracked(() => {
      if (shown && shown.sprite !== sprite) leave(player, shown);
      player.configure(settings);
      const isNew = cast !== shown?.cast || sprite !== shown.sprite;
      if (isNew && sprite === shown?.sprite) showAgain(player, shown);
      else if (isNew) enter(player, sprite);
      shown = { sprite, cast, names: sprite.names };
      events.change(player, isNew || undefined);
    });
  });
  return [player, () => (stop(), unfollow(), player.free())];
}

/** What is on the player. */
interface Shown {
  sprite: OpenSprite;
  cast: Part[];
  names: string[];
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
export function enter(player: Player, sprite: OpenSprite): void {
  const { animation, pausedAt } = sprite.settings;
  const index = sprite.indexOf(animation);
  showCast(player, sprite.cast, false);
  if (index !== undefined) player.select(index);
  if (pausedAt !== undefined) player.seekFrame(pausedAt);
  if (pausedAt !== undefined || reducedMotion.peek()) player.pause();
  else player.play();
}

function leave(player: Player, { sprite, names }: Shown): void {
  const { animation, frame, playing, ended } = player.state();
  const place = playing || ended ? {} : { animation: names[animation], pausedAt: frame };
  sprite.settings.set({ pausedAt: undefined, pickingRegion: undefined, ...place });
}

/** Moves to a new version of the sprite. The core keeps its place, unless that was renamed. */
function showAgain(player: Player, { sprite, names }: Shown): void {
  const { animation, frame } = player.state();
  const name = names[animation];
  showCast(player, sprite.cast, true);
  const renamed = name === undefined ? undefined : nameAfter(names, sprite.names, name);
  const index = renamed === name ? undefined : sprite.indexOf(renamed);
  if (index === undefined) return;
  player.select(index);
  player.seekFrame(frame);
}
