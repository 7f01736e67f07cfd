// The API's packing: loose frames into an atlas, and edits to an atlas's frames.

import { fileKind, type PackOptions as CoreOptions, validatePackOptions } from "#wasm";
import { projectOf } from "../core/bundle";
import { fileName } from "../core/paths";
import { Scope } from "../core/scope";
import { type Images, imagesIn, runFrameEdit, runPack, sheetsAmong } from "../export/pack";
import { namedFiles } from "./check";
import { inSlices, type Subject } from "./export";
import { type Platform, type Source, withDistinctNames } from "./load";

interface FrameOptions {
  /** Cuts each still image into frames of this size, such as `32x48`. */
  grid?: string;
  /** Makes each row of a grid an animation. */
  rows?: boolean;
  /** How to line up frames of different sizes. Without it, they are refused. */
  anchor?: "bottom" | "centre" | "top-left";
  /** Cancels it. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears how much is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface PackOptions extends FrameOptions {
  /** What to call the files, without an extension. The default is `sheet`. */
  name?: string;
  /** The most pixels along a side of a sheet. Without it there is one sheet. */
  maxSize?: number;
  /** Pixels between frames. The default is 2. */
  padding?: number;
  /** Pixels written for each of the frames'. The default is 1. */
  scale?: number;
  /** Whether scaled art is smoothed. The default is to, below a scale of 2. */
  smoothing?: boolean;
}

export interface Packed {
  /** Each sheet's PNG, and then its XML. */
  files: File[];
  /** `prefix` takes exactly its frames, `fps` keeps its files' timing, and `atlas` names its XML. */
  animations: { name: string; prefix: string; frames: number; fps: number | null; atlas: string }[];
  /** What was guessed, and what the game must be told. */
  notes: string[];
}

/** A frame is given by its name. `at` and `to` count an animation's frames from 0. */
export type FrameEdit = FrameOptions &
  (
    | { action: "add"; images: Source; animation?: string; at?: number }
    | { action: "replace"; frame: string; images: Source }
    | { action: "move"; frame: string; to: number }
    | { action: "remove"; frames: string[] }
  );

export interface EditedAtlas {
  /** The XML, and then the sheet if that has changed, under their own names. */
  files: File[];
  notes: string[];
}

/** @internal */
export async function packOn(platform: Platform, source: Source, given: PackOptions = {}) {
  const { name, maxSize, padding, scale, smoothing, grid, rows = false, anchor } = given;
  const cutting = { grid, rows, anchor };
  const options: CoreOptions = { name, maxSize, padding, scale, smooth: smoothing, cutting };
  const [scope, files] = [new Scope(), [] as File[]];
  try {
    await platform.start();
    validatePackOptions(options);
    const outcome = await runPack(await framesOf(platform, source, scope), options, {
      write: ({ name, type }, bytes) => void files.push(new File([bytes], name, { type })),
      progress: inSlices(given.signal, given.onProgress),
    });
    given.onProgress?.(1);
    return { files, ...outcome } satisfies Packed;
  } finally {
    scope.close();
  }
}

/** @internal */
export async function editFramesOn(
  platform: Platform,
  atlas: Subject & { path: string },
  { grid, rows = false, anchor, signal, onProgress, ...edit }: FrameEdit,
): Promise<EditedAtlas> {
  const scope = new Scope();
  try {
    const images = "images" in edit ? await framesOf(platform, edit.images, scope) : new Map();
    await atlas.extend?.({ of: "everything" });
    const { xml, png, sheet, notes } = await runFrameEdit(
      atlas,
      { ...edit, ...("images" in edit && { images: undefined }) },
      [images, { grid, rows, anchor }],
      inSlices(signal, onProgress),
    );
    const files = [new File([xml], fileName(atlas.path), { type: "application/xml" })];
    if (sheet !== null && png) files.push(new File([png], fileName(sheet), { type: "image/png" }));
    return { files, notes };
  } finally {
    scope.close();
  }
}

/** The images among the files, but for the sheets of any atlases there. */
async function framesOf(platform: Platform, source: Source, scope: Scope): Promise<Images> {
  if (typeof source !== "string" && (typeof source !== "object" || !source)) {
    throw new TypeError("the frames must be a path, an address, a file or several files");
  }
  const local = await platform.findLocalFrames?.(source, scope);
  if (local) return local;
  const project = projectOf(await namedFiles(withDistinctNames(source), scope), scope);
  const paths = project.store.paths();
  const sheets = await sheetsAmong(project, paths);
  // One file alone is taken for an image whatever its name, as a blob has none.
  const isFrame = (path: string) => paths.length === 1 || fileKind(path) === "image";
  return imagesIn(
    project.store,
    paths.filter((path) => isFrame(path) && !sheets.has(path)),
  );
}
