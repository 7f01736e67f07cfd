// Runs one export job, on a core of its own, so that the page keeps playing.

import init, { Batch } from "#wasm";
import { reasonOf } from "../../core/errors";
import { fileName, withoutExtension } from "../../core/paths";
import { Project } from "../../core/project";
import { GivenStore } from "../../core/store";
import { extentOf, inWholeGroups, type Part, runExport } from "../../export/run";
import type { FromWorker, Job, Result, ToWorker } from "./messages";
import { DownloadBundle, BundleFull } from "./download-bundle";

const PROGRESS_INTERVAL = 50;

const say = (message: FromWorker) => postMessage(message);
const waiting = new Map<number, (answer: { blob?: Blob; reason?: string }) => void>();
let asked = 0;
let reportedAt = -Infinity;

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "file") return waiting.get(data.id)?.(data);
  work(data.job).then(
    (result) => say({ kind: "done", result }),
    (error) => say({ kind: "failed", reason: reasonOf(error) }),
  );
});

/** Asks the page for a file, which may have been edited or lie in a zip. */
function read(path: string): Promise<Blob> {
  const id = asked++;
  say({ kind: "read", id, path });
  return new Promise<Blob>((resolve, reject) => {
    waiting.set(id, ({ blob, reason }) => (blob ? resolve(blob) : reject(new Error(reason))));
  }).finally(() => waiting.delete(id));
}

function report(share: number): void {
  if (performance.now() - reportedAt < PROGRESS_INTERVAL) return;
  reportedAt = performance.now();
  say({ kind: "progress", share });
}

async function work({ wasm, files, casts, options }: Job): Promise<Result> {
  await init({ module_or_path: wasm });
  const project = new Project(new GivenStore());
  for (const [path] of files.files) project.store.put(path, { size: 0, blob: () => read(path) });
  project.files.restore(files);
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
        progress: (share) => report((done + share) / casts.length),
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
