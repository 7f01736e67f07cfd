// What the page and its worker say to each other.

import type { Snapshot } from "#wasm";
import type { Project } from "../../core/project";
import type { WorkerCore } from "./core";
import type { TASKS } from "./tasks";

/** What a task has to work with. */
export interface TaskContext {
  /** The page's open files, with their unsaved edits. */
  project: Project;
  /** Hears how much is done, from 0 to 1. */
  progress: (share: number) => void;
}

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type OutputOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export interface Job {
  wasm: WorkerCore;
  /** Every open file. The worker asks for the content of those that it needs. */
  files: Snapshot;
  task: TaskName;
  input: unknown;
}

export type ToWorker =
  { kind: "job"; job: Job } | { kind: "file"; id: number; blob?: Blob; reason?: string };

export type FromWorker =
  | { kind: "read"; id: number; path: string }
  | { kind: "progress"; share: number }
  | { kind: "done"; output: unknown }
  | { kind: "failed"; reason: string };
