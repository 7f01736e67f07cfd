// Starts the export worker, and feeds it the page's files.

import type { OutputOptions } from "#wasm";
import { reasonOf } from "../../core/errors";
import wasmUrl from "../../wasm/full/core_bg.wasm?url";
import { library, type Part } from "../workspace";
import type { FromWorker, Result, ToWorker } from "./messages";

/** Exports each cast. The worker ends with the job, and its memory goes with it. */
export function runJob(
  casts: Part[][],
  options: OutputOptions,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Result> {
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
  const toSend = ({ sprite: { path }, options, ...rest }: Part) => ({
    path,
    reading: options ?? library.at(path)?.options ?? {},
    ...rest,
  });
  return new Promise<Result>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason as Error));
    worker.onerror = ({ message }) => reject(new Error(message || "the exporter did not load"));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "read") void supply(data.id, data.path);
      else if (data.kind === "progress") onProgress(data.share);
      else if (data.kind === "done") resolve(data.result);
      else reject(new Error(data.reason));
    };
    const wasm = new URL(wasmUrl, location.href).href;
    const sent = casts.map((parts) => parts.map(toSend));
    say({ kind: "job", job: { wasm, files: files.snapshot(), casts: sent, options } });
  }).finally(() => worker.terminate());
}
