import wasmUrl from "../../wasm/full/core_bg.wasm?url";

/** The `full` core's address, or the core itself. */
export type WorkerCore = string | WebAssembly.Module;

let compiled: Promise<WebAssembly.Module> | undefined;

/** What a worker starts from. One that a page on a disk starts cannot fetch that page's blobs. */
export async function workerCore(): Promise<WorkerCore> {
  const { href, protocol } = new URL(wasmUrl, location.href);
  return protocol === "blob:" ? (compiled ??= WebAssembly.compileStreaming(fetch(href))) : href;
}
