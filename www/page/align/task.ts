// The worker's part of aligning.

import type { Options } from "#wasm";
import { proposeOffsets } from "../../export/align";
import type { TaskContext } from "../jobs/messages";

export function alignTask(
  { path, options }: { path: string; options: Options },
  { project, progress }: TaskContext,
) {
  return proposeOffsets(project, path, options, progress);
}
