// The API's automatic alignment.

import type { Alignment } from "#wasm";
import { fileName } from "../core/paths";
import type { Reading } from "../core/reading";
import { proposeOffsets } from "../export/align";
import { inSlices } from "./export";

export interface AlignOptions {
  /** The animations whose offsets are written to `file`. The default is all but deaths. */
  poses?: string[];
  /** Cancels it. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears how much is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface Aligned extends Alignment {
  /** A copy of the file that holds the offsets, in which nothing else has changed. */
  file: File;
}

/** @internal */
export async function alignSprite(
  { project, path, options }: Reading,
  { poses: wanted, signal, onProgress }: AlignOptions = {},
): Promise<Aligned> {
  signal?.throwIfAborted();
  const alignment = await proposeOffsets(project, path, options, inSlices(signal, onProgress));
  const { idle, poses, skipped } = alignment;
  const names = [idle, ...[...poses, ...skipped].map(({ name }) => name)];
  const unknown = wanted?.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new RangeError(`there is no animation "${unknown}"`);
  const offsets = poses
    .filter(({ name, planted }) => wanted?.includes(name) ?? planted)
    .map(({ name, after }): [string, [number, number]] => [name, after]);
  const [bytes, edited] = project.files.edited(
    { path, options },
    { format: { character: { offsets } } },
  );
  onProgress?.(1);
  return { ...alignment, file: new File([bytes], fileName(edited.path)) };
}
