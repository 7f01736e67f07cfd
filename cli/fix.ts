// Saves the fixes of `spritescope check --fix`. The core chooses and proves them.

import { readFileSync } from "node:fs";
import type { Checker, FixedFile, Options } from "#wasm";
import { fixed } from "../www/core/fixing";
import { replaceTogether, WriteError } from "./atomic";
import type { Candidate, Search } from "./search";
import { complain, progress } from "./terminal";

/** Fixes every sprite, and gives the titles of the fixes made to each file. */
export async function fixAll(search: Search, checker: Checker, options: Options) {
  const titles = new Map<string, Set<string>>();
  /** Files that could not be saved or fixed. Each is told of once, however many sprites use it. */
  const left = new Set<string>();
  const mayChange = (path: string) =>
    !left.has(path) && (search.isZipped(path) || search.mayChange(path));
  let wantsZip = false;

  async function fixOne(candidate: Candidate): Promise<void> {
    const { project, catalogue, path } = candidate;
    const attempt = () => checker.fixed(project.files, catalogue, path, options, mayChange);
    const { files, refused } = await fixed(project, attempt);
    const zipped = files.filter((file) => search.isZipped(file.path));
    wantsZip ||= zipped.length > 0;
    for (const [file, reason] of refused) {
      left.add(file);
      complain(`${file} was not fixed: ${reason}`);
    }
    const saved = files.filter((file) => !zipped.includes(file));
    try {
      await save(search, saved);
    } catch (error) {
      const failed = saved.find((it) => search.disk.real(it.path) === (error as WriteError).path);
      search.fail(`${failed?.path ?? path} was not fixed`, error);
      if (!failed) return;
      left.add(failed.path);
      return fixOne(candidate);
    }
    for (const { path, fixes } of saved) {
      titles.set(path, new Set([...(titles.get(path) ?? []), ...fixes]));
      // What is checked afterwards is what is on disk.
      project.files.add(path);
    }
  }

  for (const [index, candidate] of search.candidates.entries()) {
    progress(`Fixing ${index + 1} of ${search.candidates.length}: ${candidate.path}`);
    const sprite = await search.read(candidate, { of: "outline" }, options);
    sprite?.free();
    if (sprite) await fixOne(candidate);
    search.forget(candidate);
  }
  if (wantsZip) complain("files in a zip are not fixed: unpack it first");
  return titles;
}

/** Saves one sprite's files together. Throws a WriteError if it cannot. */
async function save(search: Search, files: FixedFile[]): Promise<void> {
  const changes: [string, Uint8Array][] = [];
  for (const { path, before, after } of files) {
    const real = search.disk.real(path);
    const now = readFileSync(real);
    // It may be a link to a file that was just fixed.
    if (now.equals(after)) continue;
    if (!now.equals(before)) throw new WriteError(real, "another program changed it meanwhile");
    changes.push([real, after]);
  }
  await replaceTogether(changes);
}
