// Starts a worker with the `full` core, and feeds it the page's files.

import { reasonOf } from "../../core/errors";
import { library } from "../workspace";
import { workerCore } from "./core";
import type { FromWorker, InputOf, OutputOf, TaskName, ToWorker } from "./messages";

/** Runs one of the `TASKS`. The worker ends with the job, and its memory goes with it. */
export function runJob<Name extends TaskName>(
  task: Name,
  input: InputOf<Name>,
  signal: AbortSignal,
  onProgress: (share: number) => void = () => {},
): Promise<OutputOf<Name>> {
  const { files, store } = library.project;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const say = (message: ToWorker) => worker.postMessage(message);
  const supply = async (id: number, path: string) => {
    try {
      const blob = await (await store.find(path))?.blob();
      say({ kind: "file", id, blob, reason: "the file is gone" });
    } catch (error) {
      say({ kind: "file", id, reason: reasonOf(error) });
    }
  };
  return new Promise<OutputOf<Name>>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason as Error));
    worker.onerror = ({ message }) => reject(new Error(message || "the worker did not load"));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "read") void supply(data.id, data.path);
      else if (data.kind === "progress") onProgress(data.share);
      else if (data.kind === "done") resolve(data.output as OutputOf<Name>);
      else reject(new Error(data.reason));
    };
    const job = { files: files.snapshot(), task, input };
    workerCore()
      .then((wasm) => say({ kind: "job", job: { wasm, ...job } }))
      .catch(reject);
  }).finally(() => worker.terminate());
}
