// Runs one job, on a core of its own, so that the page keeps playing.

import init from "#wasm";
import { reasonOf } from "../../core/errors";
import { Project } from "../../core/project";
import { GivenStore } from "../../core/store";
import type { FromWorker, Job, ToWorker } from "./messages";
import { TASKS } from "./tasks";

const PROGRESS_INTERVAL = 50;

const say = (message: FromWorker) => postMessage(message);
const waiting = new Map<number, (answer: { blob?: Blob; reason?: string }) => void>();
let asked = 0;
let reportedAt = -Infinity;

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "file") return waiting.get(data.id)?.(data);
  work(data.job).then(
    (output) => say({ kind: "done", output }),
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

function progress(share: number): void {
  if (performance.now() - reportedAt < PROGRESS_INTERVAL) return;
  reportedAt = performance.now();
  say({ kind: "progress", share });
}

async function work({ wasm, files, task, input }: Job): Promise<unknown> {
  await init({ module_or_path: wasm });
  const project = new Project(new GivenStore());
  for (const [path] of files.files) project.store.put(path, { size: 0, blob: () => read(path) });
  project.files.restore(files);
  // `runJob` has checked that the input is this task's.
  return TASKS[task](input as never, { project, progress });
}
