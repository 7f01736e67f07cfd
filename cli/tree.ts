// Lists one file, folder or zip, for the commands that take it as a whole.

import { fileKind } from "#wasm";
import { SpriteError } from "../www/core/errors";
import type { Scope } from "../www/core/scope";
import type { Tree } from "../www/core/tree";
import { DiskStore, isWithin } from "./disk";
import { Search } from "./search";

/** Searches a path, without a word to the terminal. */
export async function searchOf(
  path: string,
  assets: string[],
  followsReferences: boolean,
  scope: Scope,
) {
  const failures: string[] = [];
  const listener = { progress: () => undefined, complain: (it: string) => void failures.push(it) };
  const search = await Search.of([path], assets, { followsReferences, listener });
  for (const { project, catalogue } of search.sources) {
    scope.defer(() => project.free());
    scope.defer(() => catalogue.free());
  }
  if (failures.length > 0) throw new SpriteError("broken", `${failures.join("; ")}.`);
  return search;
}

/** It lasts until `scope` closes. Rejects if any folder in it cannot be read. */
export async function treeAt(given: string, assets: string[], scope: Scope): Promise<Tree> {
  const disk = new DiskStore();
  const stats = given === "" ? undefined : disk.stat(disk.name(given));
  if (!stats) throw new SpriteError("not-found", `${given}: there is no such file or folder`);
  const search = await searchOf(given, assets, true, scope);
  const [source, root] = [search.sources.at(-1), search.disk.name(given)];
  if (!source) throw new SpriteError("broken", `${given} holds no files`);
  const { project } = source;
  const isGiven = (path: string) => search.isGiven(path);
  if (stats.isFile() && !search.isZipped(root)) {
    return { project, listing: { file: root }, isGiven };
  }
  const all = project.store.paths?.() ?? [...search.disk.walk(root, () => undefined)];
  const paths = [
    ...search.candidates.map(({ path }) => path),
    ...all.filter((path) => fileKind(path) === "image"),
  ].filter((path) => isWithin(path, root));
  return { project, listing: { folder: { root, paths } }, isGiven };
}
