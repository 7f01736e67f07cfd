// Runs stages' Lua scripts on a core of its own, so that the page stays usable whatever they do.

import init, { runScript } from "#wasm";
import { reasonOf } from "../../core/errors";
import type { WorkerCore } from "../jobs/core";

export type ToWorker = { wasm: WorkerCore } | { job: unknown };
export type FromWorker = { result: unknown } | { reason: string };

const say = (message: FromWorker) => postMessage(message);

async function answer(message: ToWorker): Promise<unknown> {
  if ("job" in message) return runScript(message.job);
  await init({ module_or_path: message.wasm });
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  answer(data).then(
    (result) => say({ result }),
    (error) => say({ reason: reasonOf(error) }),
  );
});
