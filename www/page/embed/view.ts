// What the viewport shows, as the element's attributes.

import { fileName, withoutExtension } from "../../core/paths";
import { danceSteps } from "../export/dance";
import { type OpenSprite, type Part, viewport, workspace } from "../workspace";
import { pageParameters } from "./link-view";

/** Attributes in order. `true` is one without a value; `false` and undefined are left out. */
export type Attributes = Record<string, string | number | boolean | undefined>;

/** The viewport at one moment. The sprite plays on behind the dialog, and this does not. */
export interface View {
  /** The sprite's name. */
  name: string;
  /** The sprite and its layers, or a stage and its characters. */
  parts: Part[];
  /** The animations that an embed can play, by their names in the page and in the element. */
  animations: Map<string, string>;
  /** The page's name of the one that shows. */
  animation: string | undefined;
  /** The frame that it is paused on. */
  frame: number | undefined;
  attributes: Attributes;
  /** The overlays and the checkerboard, which are aids to editing. */
  guides: Attributes;
  /** Whether it is a character that takes its two steps in turn. */
  isDancing: boolean;
  /** What only a link to the page can say. */
  inPage: Attributes;
  /** What the element has no attribute for. */
  leftOut: string[];
}

export function viewOf(sprite: OpenSprite): View {
  const { summary, settings, isStage } = sprite;
  const stage = isStage ? sprite.stage : undefined;
  const { slot, grid, requests = [] } = sprite.options;
  const shown = shownName(sprite);
  const asked = requests.find(({ name, names }) => name === shown && !names?.length);
  const own = summary.animations.filter(
    ({ name, frames }) => frames > 0 && !isStage && !requests.some((it) => it.name === name),
  );
  const animations = new Map(own.map(({ name }) => [name, name]));
  if (asked?.name) animations.set(asked.name, `${asked.prefix}*`);
  const plain = ["checker", ...(summary.isText ? ["#000000"] : [])];
  const { background } = workspace.backdrop;
  const ofSprite = {
    side: slot !== "auto" && slot,
    grid: grid ?? undefined,
    "frame-prefix": asked?.prefix,
    "frame-indices": asked?.indices?.join(","),
    facing: summary.facings && settings.facing,
    flip: settings.flip,
    loop: either(settings.loop),
    fps: settings.fps ?? undefined,
    speed: settings.speed !== 1 && settings.speed,
    smoothing: either(settings.smooth),
    background: !plain.includes(background) && background,
  };
  return {
    name: withoutExtension(fileName(sprite.path)),
    parts: stage?.parts ?? sprite.cast,
    animations,
    animation: shown !== undefined && animations.has(shown) ? shown : undefined,
    frame: viewport.state.playing ? undefined : viewport.state.frame,
    attributes: isStage ? { camera: stage?.settings.camera } : ofSprite,
    guides: isStage ? {} : guides(sprite),
    isDancing: settings.animation === undefined && danceSteps(summary).length > 0,
    inPage: pageParameters(sprite),
    leftOut: Object.entries({
      "the recolouring": sprite.cast.some(({ swaps }) => swaps.length > 0),
      "the ghost": settings.ghost,
      "playing in reverse": settings.reverse,
      "playing in turn": settings.rotation !== undefined,
      "frames asked for by name": !asked && requests.some(({ name }) => name === shown),
      "the scenery": !isStage && (sprite.showsStage || sprite.game),
      "the hiding of props": stage?.parts[0]?.hidden?.length,
    }).flatMap(([what, applies]) => (applies ? [what] : [])),
  };
}

/** A character that dances left and right does both when it is given the first step. */
function shownName({ summary }: OpenSprite): string | undefined {
  const names = [summary.animations[summary.start]?.name, viewport.animation?.name];
  const steps = danceSteps(summary).map(({ name }) => name);
  return names[names.every((name) => steps.includes(name ?? "")) ? 0 : 1];
}

function guides({ summary }: OpenSprite): Attributes {
  const applies: Record<string, boolean> = {
    origin: true,
    box: true,
    hitbox: !!viewport.animation?.hitbox,
    foot: summary.stands,
    cells: summary.isText,
  };
  return {
    overlays: workspace.backdrop.overlays.filter((it) => applies[it]).join(" "),
    ...(workspace.backdrop.background === "checker" && { background: "checker" }),
  };
}

/** An attribute that can say no as well as yes. */
function either(choice: boolean | undefined) {
  return choice === false ? "false" : choice;
}
