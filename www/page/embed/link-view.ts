// What a link says of the view, besides its files: written here, and read back here.

import type { Overlay, Swap } from "#wasm";
import { GAME_VIEWS } from "../game/views";
import { ROLES } from "../stage/roles";
import { layout, library, type OpenSprite, status, viewport, workspace } from "../workspace";
import { createBackdrops } from "../workspace/layout";
import type { SpriteSettings } from "../workspace/settings";
import type { Attributes } from "./view";

const OVERLAYS: Overlay[] = ["origin", "hitbox", "box", "foot", "cells", "onion"];

/** The parts of the view that the element has no attribute for, or other defaults. */
export function pageParameters(sprite: OpenSprite): Attributes {
  const { settings, summary, stage } = sprite;
  if (sprite.isStage) return { hide: [...(stage?.settings.hidden ?? [])].join("|") };
  const { overlays, background } = workspace.backdrop;
  const usual = createBackdrops()[summary.isText ? "text" : "images"];
  const apply = OVERLAYS.filter((it) => it !== "foot" || summary.stands);
  const listed = (some: Overlay[]) => apply.filter((it) => some.includes(it)).join(" ");
  const colours = [sprite, ...sprite.worn].map((part) =>
    Array.from(part.settings.swaps, (it) => (it ? `${hex(it.from)}-${hex(it.to)}` : "")).join(),
  );
  return {
    view: layout.showsGrid ? "all" : sprite.game ? "game" : settings.showsStandIn && "stage",
    reverse: settings.reverse,
    turns: summary.rotations[settings.rotation ?? -1],
    ghost: settings.ghost?.animation,
    "ghost-frame": settings.ghost?.frame || undefined,
    colours: colours.some(Boolean) && colours.join(";"),
    overlays: listed(overlays) !== listed(usual.overlays) && (listed(overlays) || true),
    background: background !== usual.background && background,
    frame: (!viewport.state.playing && !viewport.state.ended && viewport.state.frame) || undefined,
  };
}

/** Shows the selected sprite as the link says. The values mean what the element's attributes do. */
export async function showAsLinked(sprite: OpenSprite, query: URLSearchParams): Promise<void> {
  const background = query.get("background") ?? "";
  if (background === "checker" || CSS.supports("color", background)) {
    workspace.backdrop.set({ background });
  }
  const overlays = query.get("overlays")?.split(/[\s,]+/);
  if (overlays)
    workspace.backdrop.set({ overlays: OVERLAYS.filter((it) => overlays.includes(it)) });
  const name = sprite.options.requests?.[0]?.name ?? query.get("animation");
  const animation = name ? sprite.resolve(name) : undefined;
  if (name && animation === undefined) {
    status.warn(`This sprite has no animation "${name}".`, sprite.path);
  }
  workspace.selectAnimation(animation);
  // Choosing an animation resets the rate, so this comes after.
  sprite.settings.set(settingsOf(sprite, query));
  const frame = amount(query, "frame");
  if (frame !== undefined) {
    sprite.settings.set({ pausedAt: Math.floor(frame) });
    viewport.goToFrame(Math.floor(frame));
  }
  const paths = [sprite.path, ...sprite.outfit];
  for (const [at, colours] of (query.get("colours")?.split(";") ?? []).entries()) {
    const part = paths[at] === undefined ? undefined : await library.open(paths[at]);
    const regions = colours.split(",").slice(0, part?.summary.regions.length);
    part?.settings.set({ swaps: regions.map(swapOf) });
  }
  await showView(sprite, query.get("view"));
}

/** `picked` has the path of each character that the link names, or "" for nobody. */
export async function showStageAsLinked(
  sprite: OpenSprite,
  query: URLSearchParams,
  picked: Record<string, string>,
): Promise<void> {
  const { settings } = (await import("../stage/model")).stageOf(sprite);
  const camera = ROLES.find((role) => role === query.get("camera")) ?? settings.camera;
  settings.set({ picked, camera, hidden: new Set(query.get("hide")?.split("|")) });
}

async function showView(sprite: OpenSprite, view: string | null): Promise<void> {
  const game = GAME_VIEWS[sprite.summary.format];
  if (view === "all") layout.set({ showsGrid: true });
  if (view === "game" && game) {
    sprite.settings.set({ gameView: (await game()).createView(sprite), showsGame: true });
  }
  if (view === "stage" && sprite.summary.slot) {
    await (await import("../stage/show")).showOnStage(sprite);
  }
}

function settingsOf(sprite: OpenSprite, query: URLSearchParams): Partial<SpriteSettings> {
  const flag = (name: string) => (query.has(name) ? query.get(name) !== "false" : undefined);
  const facing = query.get("facing") ?? "";
  const rotation = sprite.summary.rotations.indexOf(query.get("turns") ?? "");
  const ghost = sprite.names.find((name) => name === query.get("ghost"));
  const frame = Math.floor(amount(query, "ghost-frame") ?? 0);
  return {
    flip: flag("flip") ?? false,
    reverse: flag("reverse") ?? false,
    loop: flag("loop"),
    smooth: flag("smoothing"),
    fps: amount(query, "fps"),
    speed: amount(query, "speed") ?? 1,
    rotation: rotation < 0 ? undefined : rotation,
    ghost: ghost === undefined ? undefined : { animation: ghost, frame },
    ...(/^[1-46-9]$/.test(facing) && { facing: Number(facing) }),
  };
}

function amount(query: URLSearchParams, name: string): number | undefined {
  const value = parseFloat(query.get(name) ?? "");
  return Number.isFinite(value) && value >= 0 ? value : undefined;
}

function hex(colour: number[]): string {
  return colour.map((channel) => channel.toString(16).padStart(2, "0")).join("");
}

function swapOf(text: string): Swap | undefined {
  if (!/^[\da-f]{6}-[\da-f]{6}$/i.test(text)) return undefined;
  const channel = (at: number) => parseInt(text.slice(at, at + 2), 16);
  const colour = (at: number): Swap["to"] => [channel(at), channel(at + 2), channel(at + 4)];
  return { from: colour(0), to: colour(7) };
}
