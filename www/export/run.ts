// Runs one export in the core, for the page, the command line and the API alike.

import {
  type Batch,
  Exporter,
  type Extent,
  type FileFacts,
  type OutputHost,
  type OutputOutcome,
  type OutputOptions,
  type PosterLimits,
  type Role,
  type SpriteHandle,
  type Swap,
} from "#wasm";
import { reasonOf } from "../core/errors";
import type { Project } from "../core/project";

/** The body of an export, or one of its layers. */
export interface Part {
  project: Project;
  handle: SpriteHandle;
  swaps?: Swap[];
  /** Makes it a character on the body, which is a stage. */
  role?: Role;
  /** The items of a stage to leave out. */
  hidden?: number[];
}

/** Where an export's results go. Either function may throw to stop it. */
export interface Sink {
  write(file: FileFacts, bytes: Uint8Array<ArrayBuffer>): void | Promise<void>;
  /** `share` goes from 0 to 1. */
  progress?(share: number): void | Promise<void>;
}

/**
 * Passes on each group of files once it is complete, so that one which fails leaves nothing.
 * Files wait as blobs, which a browser may move out of memory.
 */
export function inWholeGroups(take: (file: FileFacts, blob: Blob) => unknown): Sink["write"] {
  let waiting: [FileFacts, Blob][] = [];
  return async (file, bytes) => {
    if (waiting[0]?.[0].group !== file.group) waiting = [];
    waiting.push([file, new Blob([bytes], { type: file.type })]);
    if (file.last) for (const each of waiting.splice(0)) await take(...each);
  };
}

export function isConversion({ format }: Pick<OutputOptions, "format">): boolean {
  return format === "sparrow" || format === "supertux";
}

/** The options for one facing, as a keypad digit, or for all of them. */
export function facingOptions(facing: number | "all" | undefined): OutputOptions {
  return facing === "all" ? { facing: undefined, allFacings: true } : { facing };
}

/** How much of each part must have been read before it is exported with these options. */
export function extentOf(options: OutputOptions): Extent {
  const { animation, all, align, allFacings } = options;
  const turned = { facing: options.facing ?? undefined, allFacings: !!allFacings };
  const isOne = !all && !align && !isConversion(options) && typeof animation !== "number";
  return isOne ? { of: "animation", name: animation, ...turned } : { of: "everything", ...turned };
}

/** Calls `use` with the core's exporter of a body and its layers. */
export function withExporter<T>(parts: Omit<Part, "project">[], use: (it: Exporter) => T): T {
  const exporter = new Exporter();
  try {
    for (const { handle, swaps = [], role, hidden } of parts) {
      if (hidden) exporter.hide(Uint32Array.from(hidden));
      if (role) exporter.cast(role, handle);
      else exporter.add(handle, swaps);
    }
    return use(exporter);
  } finally {
    exporter.free();
  }
}

/** An image file's bytes, as the core asks for them. */
export function readImage(project: Project | undefined, path: string): Promise<Uint8Array> {
  return readBytes(async () => (await project?.store.find(path))?.blob());
}

/** Rejects with a reason that the core can put in a message. */
export async function readBytes(find: () => Promise<Blob | undefined>): Promise<Uint8Array> {
  try {
    const blob = await find();
    if (!blob) throw new Error("the file is gone");
    return new Uint8Array(await blob.arrayBuffer());
  } catch (error) {
    throw new Error(reasonOf(error), { cause: error });
  }
}

/** Exports the first part, wearing the rest. Their handles may be freed once this returns. */
export function runExport(
  parts: Part[],
  options: OutputOptions,
  batch: Batch,
  sink: Sink,
): Promise<OutputOutcome> {
  return withExporter(parts, (exporter) => exporter.run(options, batch, outputHost(parts, sink)));
}

/** A small still of the first part, wearing the rest. */
export async function runPoster(parts: Part[], limits: PosterLimits): Promise<Blob> {
  let poster = new Blob();
  const host = outputHost(parts, {
    write: ({ type }, bytes) => void (poster = new Blob([bytes], { type })),
  });
  await withExporter(parts, (exporter) => exporter.poster(limits, host));
  return poster;
}

function outputHost(parts: Part[], sink: Sink): OutputHost {
  const [body, ...layers] = parts;
  const foreign = layers.filter(({ project }) => project !== body?.project);
  const owners = new Map(foreign.flatMap((it) => it.handle.paths().map((path) => [path, it])));
  const image = (path: string) => readImage((owners.get(path) ?? body)?.project, path);
  return {
    image,
    progress: async (share) => sink.progress?.(share),
    write: async (file, bytes) => sink.write(file, bytes),
  };
}
