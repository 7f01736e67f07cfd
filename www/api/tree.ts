// Lists a source, for the functions that take it as a whole.

import type { Scope } from "../core/scope";
import type { Tree } from "../core/tree";
import { givenFiles } from "./check";
import type { Platform, Source } from "./load";

/** It lasts until `scope` closes. */
export async function treeOf(
  platform: Platform,
  source: Source,
  assets: Source | undefined,
  scope: Scope,
): Promise<Tree> {
  const local = await platform.listLocal?.(source, assets, scope);
  if (local) return local;
  const { project, paths } = await givenFiles(source, assets, scope);
  const [file, ...others] = paths;
  const isAlone = file !== undefined && others.length === 0;
  return { project, listing: isAlone ? { file } : { folder: { root: "", paths } } };
}
