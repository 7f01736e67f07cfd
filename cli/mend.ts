// Applies the fixes of `spritescope check --fix`, and saves the files.

import { readFile } from "node:fs/promises";
import type { Checker, Options } from "#wasm";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { writeAtomically } from "./atomic";
import type { Candidate, Search } from "./search";
import { complain, progress } from "./terminal";

/** One fix can uncover the next, as a mended bracket does a misspelt key. */
const MOST_ROUNDS = 200;
/** A fix to one file can also uncover one in another sprite that uses it. */
const MOST_PASSES = 4;

interface Draft {
  before: Uint8Array;
  after: Uint8Array;
  fixes: string[];
}

/** Mends every sprite found. Gives the titles of the fixes made to each file. */
export async function mendAll(search: Search, checker: Checker, options: Options) {
  const fixed = new Map<string, Set<string>>();
  const refused = new Set<string>();
  const mayChange = (path: string) => !refused.has(path) && search.wasGiven(path);
  const { candidates } = search;
  for (let pass = 0, saved = true; pass < MOST_PASSES && saved; pass++) {
    saved = false;
    for (const [index, candidate] of candidates.entries()) {
      progress(`Fixing ${index + 1} of ${candidates.length}: ${candidate.path}`);
      try {
        for (const [path, draft] of await drafts(search, candidate, checker, options, mayChange)) {
          if (await save(search, path, draft)) {
            fixed.set(path, new Set([...(fixed.get(path) ?? []), ...draft.fixes]));
            saved = true;
          } else refused.add(path);
        }
      } catch (error) {
        refused.add(candidate.path);
        search.fail(candidate.path, error);
      }
    }
  }
  if ([...refused].some((path) => search.isZipped(path))) {
    complain("files in a zip are not fixed: unpack it first");
  }
  return fixed;
}

/** The files of one sprite with all its fixes made, in memory. */
async function drafts(
  search: Search,
  candidate: Candidate,
  checker: Checker,
  options: Options,
  mayChange: (path: string) => boolean,
): Promise<Map<string, Draft>> {
  const { files } = candidate.project;
  const made = new Map<string, Draft>();
  try {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const sprite = await search.read(candidate, { of: "outline" }, options);
      const mended = sprite ? checker.mend(sprite) : [];
      sprite?.free();
      let changed = false;
      for (const file of mended) {
        const { path, before, after, fixes } = file;
        file.free();
        if (!mayChange(path)) continue;
        const draft = made.get(path) ?? { before, fixes: [] };
        made.set(path, { before: draft.before, after, fixes: [...draft.fixes, ...fixes] });
        files.setText(path, legacyHookDecode(after), after);
        changed = true;
      }
      if (!changed) return made;
    }
    throw new Error(`it was not fixed, as it takes more than ${MOST_ROUNDS} rounds of fixes`);
  } finally {
    // What is checked afterwards is what is on disk.
    for (const path of made.keys()) files.add(path);
    search.forget(candidate);
  }
}

async function save(search: Search, path: string, draft: Draft): Promise<boolean> {
  if (search.isZipped(path)) return false;
  const real = search.disk.real(path);
  try {
    if (!(await readFile(real)).equals(draft.before)) throw new Error("it changed meanwhile");
    await writeAtomically(real, draft.after);
    return true;
  } catch (error) {
    search.fail(`${path} was not fixed`, error);
    return false;
  }
}
