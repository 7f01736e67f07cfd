// The API's exports: a sprite as images, or in another format.

import {
  Batch,
  type Extent,
  type OutputOptions,
  type Overlay,
  type SpriteHandle,
  vetOutputOptions,
} from "#wasm";
import type { Project } from "../core/project";
import { extentOf, facingOptions, inWholeGroups, isConversion, runExport } from "../export/run";

interface CommonOptions {
  /** An exact name. The default is the one that the sprite starts on; to convert, all of them. */
  animation?: string;
  /** Which way a WeiNGINE sprite faces, as a keypad digit, or `all`. The default is 2. */
  facing?: number | "all";
  /** Mirrors it left to right. */
  flip?: boolean;
  /** Pixels written for each of the sprite's. The default is 1. */
  scale?: number;
  /** Whether scaled art is smoothed. The default depends on the sprite and the scale. */
  smoothing?: boolean;
  /** Pixels between frames: by default 0 on a contact sheet, and 2 on a Sparrow sheet. */
  padding?: number;
  /** Cancels it. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears how much is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface ExportOptions extends CommonOptions {
  /** `png` is one frame, `frames` a PNG for each, and `sheet` a contact sheet. The default is `gif`. */
  format?: "gif" | "apng" | "webp" | "png" | "frames" | "sheet";
  /** Every animation, each to its own files. */
  all?: boolean;
  /** One frame, from 0; or the first and the last. */
  frames?: number | [first: number, last: number];
  /** `#rgb`, `#rrggbb`, `#rrggbbaa`, `black` or `white`. The default is none. */
  background?: string;
  /** Frames a second, in place of the animation's own timing. */
  fps?: number;
  /** Whether it repeats. The default is the animation's own; a character's idle repeats. */
  loop?: boolean;
  /** How fast it plays. The default is 1. */
  speed?: number;
  /** Plays from the last frame to the first. */
  reverse?: boolean;
  /** The most pixels along a side. A larger picture is scaled down, and a note says so. */
  maxSize?: number;
  /** The most bytes in each file. A note says what was given up: size, colours or frames. */
  maxBytes?: number;
  overlays?: Overlay[];
  /** Cuts the canvas down to what can be seen. */
  crop?: boolean;
  /** Gives all of the sprite's animations one canvas, so that they line up. */
  align?: boolean;
  /** Frames in a row of a contact sheet. */
  columns?: number;
  /** Numbers the frames of a contact sheet. */
  labels?: boolean;
  /** Whom or what point a stage's camera aims at. The default is the opponent. */
  camera?: "opponent" | "player" | "girlfriend" | [x: number, y: number];
}

export interface ConvertOptions extends CommonOptions {
  /** The default is `sparrow`. */
  format?: "sparrow" | "supertux";
  /** The most pixels along a side of a Sparrow sheet. */
  maxSize?: number;
}

export interface Exported {
  /** Their names are safe on every system, and distinct. */
  files: File[];
  /** What the format could not hold. */
  notes: string[];
  /** Why some animations were left out. If all are, the promise rejects. */
  failures: string[];
}

export interface Converted extends Exported {
  /** The bytes that the images take once decoded. */
  textureMemory: { before: number; after: number };
}

/**
 * A sprite that can be read further.
 * @internal
 */
export interface Subject {
  readonly project: Project;
  readonly handle: SpriteHandle;
  /** One that has none has been read in full. */
  extend?(extent: Extent): Promise<void>;
}

/** Milliseconds of work before the caller's thread gets a turn. */
const SLICE = 30;

/**
 * Writes the first of `cast`, wearing the rest, as images.
 * @internal
 */
export async function exportSprite(
  cast: Subject[],
  options: ExportOptions = {},
): Promise<Exported> {
  const { frames, ...rest } = options;
  if (isConversion(rest)) throw new RangeError(`use convert for the format "${rest.format}"`);
  const [from, to] = typeof frames === "number" ? [frames, frames] : (frames ?? []);
  const { files, notes, failures } = await collect(cast, { ...rest, from, to });
  return { files, notes, failures };
}

/**
 * Writes the first of `cast`, wearing the rest, as a sprite of another format.
 * @internal
 */
export async function convertSprite(
  cast: Subject[],
  options: ConvertOptions = {},
): Promise<Converted> {
  const all = { ...options, format: options.format ?? "sparrow" };
  if (!isConversion(all)) throw new RangeError('the format must be "sparrow" or "supertux"');
  const { files, notes, failures, memory } = await collect(cast, all);
  return {
    files,
    notes,
    failures,
    textureMemory: { before: memory?.before ?? 0, after: memory?.after ?? 0 },
  };
}

async function collect(
  cast: Subject[],
  { signal, onProgress, smoothing, facing, ...rest }: CommonOptions & Omit<OutputOptions, "facing">,
) {
  const options = { ...rest, ...facingOptions(facing), smooth: smoothing, name: undefined };
  vetOutputOptions(options);
  signal?.throwIfAborted();
  await Promise.all(cast.map(async (subject) => subject.extend?.(extentOf(options))));
  const [files, batch] = [[] as File[], new Batch()];
  try {
    const outcome = await runExport(cast, options, batch, {
      write: inWholeGroups(({ name, type }, blob) => files.push(new File([blob], name, { type }))),
      progress: inSlices(signal, onProgress),
    });
    onProgress?.(1);
    return { files, ...outcome };
  } finally {
    batch.free();
  }
}

/**
 * Hears of progress, gives the caller's thread a turn now and then, and throws once cancelled.
 * @internal
 */
export function inSlices(signal?: AbortSignal, onProgress?: (share: number) => void) {
  let sliceStart = performance.now();
  return async (share: number) => {
    onProgress?.(share);
    if (performance.now() - sliceStart > SLICE) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
    signal?.throwIfAborted();
  };
}
