// The worker's part of an export.

import { Batch } from "#wasm";
import type { Options, OutputOptions, Role, StageEngine, Swap } from "#wasm";
import { reasonOf } from "../../core/errors";
import { fileName, withoutExtension } from "../../core/paths";
import { extentOf, inWholeGroups, type Part, runExport } from "../../export/run";
import { BundleFull, DownloadBundle } from "../jobs/download-bundle";
import type { TaskContext } from "../jobs/messages";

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

interface Request {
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

export async function exportTask(
  { casts, options }: Request,
  { project, progress }: TaskContext,
): Promise<Result> {
  const [bundle, batch] = [new DownloadBundle(), new Batch()];
  const [notes, failures] = [new Set<string>(), [] as string[]];
  let name = "";
  for (const [done, sent] of casts.entries()) {
    name = fileName(sent[0]?.path || "stage");
    const about = casts.length > 1 ? `${name}: ` : "";
    const parts: Part[] = [];
    try {
      for (const { path, reading, standIn, ...rest } of sent) {
        const handle = standIn
          ? project.files.standInStage(standIn)
          : await project.open(path, extentOf(options), reading);
        parts.push({ project, handle, ...rest });
      }
      const outcome = await runExport(parts, options, batch, {
        write: inWholeGroups((file, blob) => bundle.add(file, blob)),
        progress: (share) => progress((done + share) / casts.length),
      });
      if (outcome.memory) notes.add(about + outcome.memory.summary);
      for (const note of outcome.notes) notes.add(note);
      for (const failure of outcome.failures) failures.push(about + failure);
    } catch (error) {
      if (casts.length === 1 || error instanceof BundleFull) throw error;
      failures.push(about + reasonOf(error));
    } finally {
      for (const { handle } of parts) handle.free();
    }
  }
  if (bundle.count === 0) throw new Error(failures[0]);
  const stem = `${casts.length > 1 ? "sprites" : withoutExtension(name)}-${options.format}`;
  return { ...(await bundle.close(stem)), notes: [...notes], failures };
}
