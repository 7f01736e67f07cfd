// What the page and its export worker say to each other.

import type { Options, OutputOptions, Role, Snapshot, StageEngine, Swap } from "#wasm";

/** A sprite, as the worker is to read it again. */
export interface SentPart {
  path: string;
  reading: Options;
  swaps: Swap[];
  role?: Role;
  hidden?: number[];
  /** It is the stand-in stage of this engine, which has no file. */
  standIn?: StageEngine;
}

export interface Job {
  wasm: string;
  /** Every open file. The worker asks for the content of those that it needs. */
  files: Snapshot;
  /** Each sprite to export, followed by its layers or a stage's characters. */
  casts: SentPart[][];
  options: OutputOptions;
}

/** The one file that was written, or a zip of them all. */
export interface Result {
  blob: Blob;
  name: string;
  /** Such as "703×648, 1.25 s, 650 kB" or "12 files, 2.1 MB". */
  description: string;
  notes: string[];
  failures: string[];
}

export type ToWorker =
  { kind: "job"; job: Job } | { kind: "file"; id: number; blob?: Blob; reason?: string };

export type FromWorker =
  | { kind: "read"; id: number; path: string }
  | { kind: "progress"; share: number }
  | { kind: "done"; result: Result }
  | { kind: "failed"; reason: string };
