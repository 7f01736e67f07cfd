// Finds what a character is made from, on disk or in a zip.

import { posix, resolve, sep } from "node:path";
import { fileKind } from "#wasm";
import type { Project } from "../../www/core/project";
import type { CharacterSource } from "../../www/export/character";
import { chooseSource } from "../../www/export/character-source";
import { child } from "../disk";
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
  const isAlone = named.length === 1 && folders.length === 0;
  const folder = path.slice(0, Math.max(0, path.lastIndexOf("/")));
  if (isAlone && fileKind(posix.basename(path)) !== "image") {
    // A script beside a character is found only in a folder that has been listed.
    await project.supply([{ kind: "listing", path: folder }]);
    return { project, path };
  }
  const beside = isAlone ? (await disk.list(folder)).files.map((it) => child(folder, it)) : [];
  const atlases = await atlasesOf(project, path, beside);
  const results = output === undefined ? undefined : realPath(output) + sep;
  const isResult = (it: string) => !!results && (realPath(disk.real(it)) + sep).startsWith(results);
  const within = (folder: string) => {
    const all = [...disk.walk(folder, (error, inner) => search.fail(inner, error))];
    return isResult(folder) ? all : all.filter((it) => !isResult(it));
  };
  const paths = new Set([...named, ...atlases, ...folders.flatMap(within)]);
  const source = await chooseSource(project, [...paths], subject);
  if ("path" in source) return source;
  // The character is named after the frames' folder, which `.` and `..` do not tell.
  return { project, images: source.images.map((it) => disk.name(resolve(disk.real(it)))) };
}

/** The atlases among `paths` that have this image for a sheet, so that it is not one frame. */
async function atlasesOf(project: Project, image: string, paths: string[]): Promise<string[]> {
  const found: string[] = [];
  for (const path of paths.filter((it) => fileKind(posix.basename(it)) === "definition")) {
    const sprite = await project.open(path, { of: "outline" });
    if (sprite.summary().takesRequests && sprite.paths().includes(image)) found.push(path);
    sprite.free();
  }
  return found;
}
