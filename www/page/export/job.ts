// Hands an export to the worker.

import type { OutputOptions } from "#wasm";
import { runJob } from "../jobs/run";
import { library, type Part } from "../workspace";
import type { Result, SentPart } from "./task";

function toSend({ sprite: { path }, options, ...rest }: Part): SentPart {
  return { path, reading: options ?? library.at(path)?.options ?? {}, ...rest };
}

export function exportInWorker(
  casts: Part[][],
  options: OutputOptions,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Result> {
  const sent = casts.map((parts) => parts.map(toSend));
  return runJob("export", { casts: sent, options }, signal, onProgress);
}
