// Chooses which of the sprites that a search found are converted, and in what order.

import { dirname, posix } from "node:path";
import { fileKind, type Options, type OutputOptions } from "#wasm";
import { isConversion } from "../../www/export/run";
import type { Candidate, Search } from "../search";
import type { Destination } from "./destination";
import { filesOf, isOwnImage, realPath } from "./neighbours";

const stemOf = ({ path }: Candidate) => posix.parse(path).name.toLowerCase();

/**
 * The candidates to write, without the results of an earlier run. Where several have one name,
 * the first keeps it: one that has the wanted format already, and a character only last, since
 * characters find their atlas by its name.
 */
export async function chooseSources(
  search: Search,
  given: string[],
  reading: Options,
  options: OutputOptions,
  destination: Destination,
): Promise<Candidate[]> {
  if (!isConversion(options)) return search.candidates;
  const folder = realPath(destination.folder);
  const isFolderGiven = given.some((path) => realPath(path) === folder);
  const counts = new Map<string, number>();
  for (const stem of search.candidates.map(stemOf)) counts.set(stem, (counts.get(stem) ?? 0) + 1);

  const ranked: [rank: number, candidate: Candidate][] = [];
  for (const candidate of search.candidates) {
    const path = search.disk.real(candidate.path);
    const hasNamesake = counts.get(stemOf(candidate)) !== 1;
    const mayBeResult =
      !candidate.named &&
      realPath(dirname(path)) === folder &&
      (destination.isFolder ? !isFolderGiven || hasNamesake : destination.is(path));
    const facts =
      hasNamesake || mayBeResult ? await factsOf(search, candidate, reading) : undefined;
    const isWanted = facts?.format === options.format;
    if (mayBeResult && isWanted && facts?.images.length && facts.images.every(isOwnImage)) continue;
    ranked.push([!facts || isWanted ? 0 : facts.isCharacter ? 2 : 1, candidate]);
  }
  return ranked.sort(([a], [b]) => a - b).map(([, candidate]) => candidate);
}

async function factsOf(search: Search, candidate: Candidate, reading: Options) {
  const sprite = await search.read(candidate, { of: "outline" }, reading);
  search.forget(candidate);
  if (!sprite) return undefined;
  const { format, atlases } = sprite.summary();
  const images = filesOf(sprite, search).filter((path) => fileKind(path) !== "definition");
  sprite.free();
  return { format, images, isCharacter: atlases.length > 0 };
}
