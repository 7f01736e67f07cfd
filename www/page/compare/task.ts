// The worker's part of a comparison: the list of what changed.

import type { Differences, Options } from "#wasm";
import { runDiff } from "../../diff/run";
import type { TaskContext } from "../jobs/messages";
import { type Replaced, withReplaced } from "./replaced";

/** A sprite, as some version of the open files has it. */
export interface SpriteVersion {
  path: string;
  reading: Options;
  replaced: Replaced;
}

export async function compareTask(
  [old, fresh]: [SpriteVersion, SpriteVersion],
  { project, progress }: TaskContext,
): Promise<Differences> {
  const side = ({ path, reading, replaced }: SpriteVersion) => {
    return { project: withReplaced(project, replaced), listing: { file: path }, reading };
  };
  const settings = { firstFrame: 1, imagesAsSprites: true };
  return (await runDiff([side(old), side(fresh)], settings, { progress })).differences();
}
