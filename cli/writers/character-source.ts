// Finds what a character is made from, on disk or in a zip.

import { posix, sep } from "node:path";
import { fileKind } from "#wasm";
import type { CharacterSource } from "../../www/export/character";
import { chooseSource } from "../../www/export/character-source";
import type { Search } from "../search";
import { realPath } from "./neighbours";

/** `given` are the paths of `search`. What an earlier run wrote into `output` is passed over. */
export async function sourceIn(
  search: Search,
  given: string[],
  output?: string,
): Promise<CharacterSource> {
  const { disk, sources, candidates } = search;
  const [onDisk, zip, ...more] = sources;
  const subject = given.length === 1 ? given.join() : "what was given";
  if (!onDisk || more.length > 0 || (zip && given.length > 1)) {
    throw new Error("a zip must be the only path");
  }
  if (zip) {
    const store = zip.project.store as typeof zip.project.store & { paths(): string[] };
    return chooseSource(zip.project, store.paths(), subject);
  }
  const { project } = onDisk;
  const named = candidates.filter((it) => it.named).map((it) => it.path);
  const folders = given.map((it) => disk.name(it)).filter((it) => disk.stat(it)?.isDirectory());
  const [path = ""] = named;
  if (named.length === 1 && folders.length === 0 && fileKind(posix.basename(path)) !== "image") {
    // A script beside a character is found only in a folder that has been listed.
    await project.supply([
      { kind: "listing", path: path.slice(0, Math.max(0, path.lastIndexOf("/"))) },
    ]);
    return { project, path };
  }
  const results = output === undefined ? undefined : realPath(output) + sep;
  const isResult = (it: string) => !!results && (realPath(disk.real(it)) + sep).startsWith(results);
  const within = (folder: string) => {
    const all = [...disk.walk(folder, (error, inner) => search.fail(inner, error))];
    return isResult(folder) ? all : all.filter((it) => !isResult(it));
  };
  return chooseSource(project, [...new Set([...named, ...folders.flatMap(within)])], subject);
}
