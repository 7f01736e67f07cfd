// Starts the Lua worker when a script first needs it, and gives it one job at a time.

import type { FileSet } from "#wasm";
import { reasonOf } from "../../core/errors";
import { oneAtATime } from "../../core/queue";
import { workerCore } from "../jobs/core";
import type { FromWorker, ToWorker } from "./worker";

/** The core ends a script within a second. This is for a fault in the interpreter itself. */
const MOST_MS = 15_000;

const enqueue = oneAtATime();
let running: Worker | undefined;

/** Makes the run that the core is waiting for, and gives the call that tells it the outcome. */
export async function runScript(files: FileSet, path: string): Promise<() => void> {
  const pending = files.pendingScript(path);
  if (!pending) return () => {};
  return runInWorker(pending.job).then(
    (outcome) => () => files.setScriptOutcome(pending.ticket, outcome),
    (error) => () => files.setScriptOutcome(pending.ticket, null, reasonOf(error)),
  );
}

/** A worker that fails is replaced for the next job. */
function runInWorker(job: unknown): Promise<unknown> {
  return enqueue(async () => {
    try {
      if (!running) {
        const wasm = await workerCore();
        running = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
        await ask(running, { wasm });
      }
      return await ask(running, { job }, AbortSignal.timeout(MOST_MS));
    } catch (error) {
      running?.terminate();
      running = undefined;
      throw error;
    }
  });
}

function ask(worker: Worker, message: ToWorker, timeout?: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    timeout?.addEventListener("abort", () => reject(new Error("it took too long")));
    worker.onerror = ({ message }) => reject(new Error(message || "Lua did not load"));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
      "reason" in data ? reject(new Error(data.reason)) : resolve(data.result);
    worker.postMessage(message);
  });
}
