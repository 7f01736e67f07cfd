import wasmUrl from "../../wasm/full/core_bg.wasm?url";

/** The `full` core's address, or its bytes. */
export type WorkerCore = string | ArrayBuffer;

/** What a worker starts from. One that a page on a disk starts cannot fetch that page's blobs. */
export async function workerCore(): Promise<WorkerCore> {
  const { href, protocol } = new URL(wasmUrl, location.href);
  return protocol === "blob:" ? (await fetch(href)).arrayBuffer() : href;
}
