// The worker's part of writing an atlas's game code.

import type { Options, Snippets } from "#wasm";
import type { TaskContext } from "../jobs/messages";

export async function codeTask(
  { path, options }: { path: string; options: Options },
  { project }: TaskContext,
): Promise<Snippets> {
  const handle = await project.open(path, { of: "outline" }, options);
  const snippets = handle.snippets();
  handle.free();
  return snippets;
}
