// What the Export dialog has been told, and the options that this makes.

import type { OutputFormat, OutputOptions, Overlay, Role } from "#wasm";
import { computed, signal, untracked } from "@preact/signals";
import { facingOptions, isConversion } from "../../export/run";
import { library, type OpenSprite, type Part, viewport } from "../workspace";
import { shouldYield, yieldToBrowser } from "../yield";
import { danceSteps } from "./dance";

/** A number is kept as it was typed. An empty one takes its default. */
export interface Choices {
  format: OutputFormat;
  /** An animation's index, both steps of a dance, all of them, or all of every open sprite's. */
  what: number | "dance" | "all" | "library";
  facing: number | "all";
  /** Whom a stage's camera is on. */
  camera: Role;
  flip: boolean;
  scale: string;
  smooth: boolean | undefined;
  hasBackground: boolean;
  background: string;
  /** Frames count from 1, as everywhere on the page. */
  frame: string;
  from: string;
  to: string;
  fps: string;
  speed: string;
  reverse: boolean;
  loop: boolean | undefined;
  overlays: Overlay[];
  crop: boolean;
  align: boolean;
  columns: string;
  labels: boolean;
  /** The most pixels along a side of a picture or a sheet. */
  maxSize: string;
  maxKilobytes: string;
  padding: string;
}

/** The choices that outlast the dialog. The rest come from the viewport each time. */
const KEPT = {
  format: "gif" as OutputFormat,
  scale: "1",
  hasBackground: false,
  background: "#ffffff",
  crop: false,
  align: false,
  columns: "",
  labels: false,
  maxSize: "",
  maxKilobytes: "",
  padding: "",
};

/** What sizes a result. A conversion replaces a game's art, so it always starts at full size. */
const UNSCALED = { scale: "1", maxSize: "", padding: "" };
/** The same as they were for pictures, while a conversion is chosen. */
let pictureSizes = UNSCALED;

const own = signal<Choices>();

export const choices = computed<Choices>(
  () => own.value ?? { ...KEPT, ...untracked(() => fromViewport(KEPT.format)) },
);

function fromViewport(format: OutputFormat): Omit<Choices, keyof typeof KEPT> {
  const settings = library.selected?.settings;
  const isDancing = settings?.animation === undefined && offersDance(format);
  return {
    what: isConversion({ format }) ? "all" : isDancing ? "dance" : viewport.state.animation,
    camera: library.selected?.stage?.settings.camera ?? "opponent",
    facing: settings?.facing ?? 2,
    flip: !!settings?.flip,
    smooth: settings?.smooth,
    frame: String(viewport.state.frame + 1),
    from: "",
    to: "",
    fps: String(settings?.fps ?? ""),
    speed: (settings?.speed ?? 1) === 1 ? "" : String(settings?.speed),
    reverse: !!settings?.reverse,
    loop: settings?.loop,
    overlays: [],
  };
}

/** Starts from what the viewport shows. */
export function followViewport(): void {
  const last = choices.peek().format;
  const format = library.selected?.showsStage && !suitsStage(last) ? "png" : last;
  choose({ format });
  own.value = {
    ...choices.peek(),
    ...(isConversion({ format }) && { scale: UNSCALED.scale }),
    ...fromViewport(format),
  };
}

export const suitsStage = (format: OutputFormat) => format !== "sheet" && !isConversion({ format });

/** A sprite and its layers, or a stage and its characters. */
export function partsOf(sprite: OpenSprite | undefined): Part[] {
  return sprite?.stage?.parts ?? sprite?.cast ?? [];
}

export function choose(changed: Partial<Choices>): void {
  const [old, next] = [choices.peek(), { ...choices.peek(), ...changed }];
  // A conversion is mostly of a whole sprite, and a picture of one animation.
  if (isConversion({ format: old.format }) !== isConversion({ format: next.format })) {
    next.what = old.what === "library" ? old.what : fromViewport(next.format).what;
    const { scale, maxSize, padding } = old;
    if (isConversion({ format: next.format })) pictureSizes = { scale, maxSize, padding };
    Object.assign(next, isConversion({ format: next.format }) ? UNSCALED : pictureSizes);
  }
  // A still is of one step of a dance, and an animated file of both.
  const isUsual = old.what === "dance" || old.what === fromViewport(old.format).what;
  if (isUsual && next.what === old.what && offersDance(old.format) !== offersDance(next.format)) {
    next.what = fromViewport(next.format).what;
  }
  // Frame numbers belong to one animation.
  own.value = next.what === old.what ? next : { ...next, frame: "1", from: "", to: "" };
}

export const isAnimated = (format: OutputFormat) => ["gif", "apng", "webp"].includes(format);

/** Whether the selected sprite's two steps can be written as one animation. */
export function offersDance(format: OutputFormat): boolean {
  const sprite = library.selected;
  return !!sprite && isAnimated(format) && danceSteps(sprite.summary).length > 0;
}

/** How many open sprites there are to export together. A stage is exported alone. */
export function spriteCount(): number {
  return [...library.entries.values()].filter(({ kind }) => kind !== "stage").length;
}

/** The sprites to export, each followed by its layers. */
export async function castsToExport(): Promise<Part[][]> {
  const cast = partsOf(library.selected);
  if (choices.peek().what !== "library") return [cast];
  const casts: Part[][] = [];
  for (const { path, kind } of library.entries.values()) {
    if (kind === "stage") continue;
    const sprite = await library.open(path);
    if (sprite) casts.push(sprite === library.selected ? cast : [sprite.part]);
    if (shouldYield()) await yieldToBrowser();
  }
  return casts;
}

/** Only the choices that the format shows are passed on. */
export const options = computed<OutputOptions>(() => {
  const { format, what, facing, flip, smooth, ...rest } = choices.value;
  const number = (text: string, less = 0) => (text === "" ? undefined : Number(text) - less);
  const all = what === "all" || what === "library";
  const shared = {
    format,
    all,
    animation: typeof what === "number" ? what : undefined,
    ...facingOptions(facing),
    flip,
    smooth,
  };
  const scale = number(rest.scale);
  if (format === "supertux") return { ...shared, scale };
  const padding = number(rest.padding);
  const [maxSize, kilobytes] = [number(rest.maxSize), number(rest.maxKilobytes)];
  if (format === "sparrow") return { ...shared, scale, padding, maxSize };
  const { overlays, crop, align, labels, loop, reverse, camera } = rest;
  const background = rest.hasBackground ? rest.background : undefined;
  const stage = library.selected?.stage;
  return {
    countFrom: 1,
    maxSize,
    maxBytes: kilobytes === undefined ? undefined : Math.round(kilobytes * 1000),
    ...(stage
      ? { format, scale, camera, animation: 0, name: stage.isStandIn ? "stage" : undefined }
      : { ...shared, scale, overlays, crop, align, background }),
    ...(format === "png"
      ? { from: number(rest.frame, 1) }
      : { from: number(rest.from, 1), to: number(rest.to, 1) }),
    ...(isAnimated(format) && !stage && { fps: number(rest.fps), loop }),
    ...(isAnimated(format) && { speed: number(rest.speed), reverse }),
    ...(format === "sheet" && { columns: number(rest.columns), labels, padding }),
  };
});
