// Applies the fixes of `spritescope check --fix`, and saves the files.

import { readFile } from "node:fs/promises";
import type { Checker, Options, SpriteHandle } from "#wasm";
import { replaceTogether } from "./atomic";
import type { Candidate, Search } from "./search";
import { complain, progress } from "./terminal";

/** One fix can uncover the next, as a mended bracket does a misspelt key. */
const MOST_ROUNDS = 200;
/** A fix to one file can also uncover one in another sprite that uses it. */
const MOST_PASSES = 4;

/** A file with fixes that are not saved yet. */
interface Draft {
  before: Uint8Array;
  after: Uint8Array;
  fixes: string[];
}

export class Mender {
  /** The titles of the fixes made to each file. */
  readonly fixed = new Map<string, Set<string>>();
  readonly #refused = new Set<string>();
  readonly #search: Search;
  readonly #checker: Checker;
  readonly #options: Options;

  constructor(search: Search, checker: Checker, options: Options) {
    [this.#search, this.#checker, this.#options] = [search, checker, options];
  }

  async mendAll(): Promise<void> {
    const { candidates } = this.#search;
    for (let pass = 0, saved = true; pass < MOST_PASSES && saved; pass++) {
      saved = false;
      for (const [index, candidate] of candidates.entries()) {
        progress(`Fixing ${index + 1} of ${candidates.length}: ${candidate.path}`);
        for (const [path, draft] of await this.#drafts(candidate)) {
          if (await this.#save(path, draft)) saved = true;
          else this.#refused.add(path);
        }
      }
    }
    if ([...this.#refused].some((path) => this.#search.isZipped(path))) {
      complain("files in a zip are not fixed: unpack it first");
    }
  }

  /** The files of one sprite with all its fixes made, unless that would do it harm. */
  async #drafts(candidate: Candidate): Promise<Map<string, Draft>> {
    const drafts = new Map<string, Draft>();
    const { project, path } = candidate;
    const first = await this.#search.read(candidate, { of: "outline" }, this.#options);
    let harm: string | undefined;
    if (first) {
      let [last, rounds] = [first, 0];
      while (rounds++ < MOST_ROUNDS && this.#round(candidate, last, drafts)) {
        if (last !== first) last.free();
        last = await project.open(path, { of: "outline" }, this.#options);
      }
      harm =
        rounds > MOST_ROUNDS ? "its fixes do not come to an end" : this.#checker.harm(first, last);
      for (const sprite of new Set([first, last])) sprite.free();
    }
    // What is checked afterwards is what is on disk.
    for (const changed of drafts.keys()) project.files.add(changed);
    this.#search.forget(candidate);
    if (harm === undefined) return drafts;
    complain(`${path} was not fixed: ${harm}`);
    for (const changed of drafts.keys()) this.#refused.add(changed);
    return new Map();
  }

  /** Makes one round of fixes in memory, and tells whether there were any. */
  #round({ project }: Candidate, sprite: SpriteHandle, drafts: Map<string, Draft>): boolean {
    let changed = false;
    for (const file of this.#checker.mend(sprite)) {
      const { path, before, after, fixes } = file;
      file.free();
      if (this.#refused.has(path) || !this.#search.wasGiven(path)) continue;
      const draft = drafts.get(path) ?? { before, fixes: [] };
      drafts.set(path, { before: draft.before, after, fixes: [...draft.fixes, ...fixes] });
      project.setText(path, after);
      changed = true;
    }
    return changed;
  }

  async #save(path: string, { before, after, fixes }: Draft): Promise<boolean> {
    if (this.#search.isZipped(path)) return false;
    const real = this.#search.disk.real(path);
    try {
      const now = await readFile(real);
      // It may be a link to a file that was just fixed.
      if (!now.equals(after)) {
        if (!now.equals(before)) throw new Error("another program changed it meanwhile");
        await replaceTogether([[real, after]]);
      }
    } catch (error) {
      this.#search.fail(`${path} was not fixed`, error);
      return false;
    }
    this.fixed.set(path, new Set([...(this.fixed.get(path) ?? []), ...fixes]));
    return true;
  }
}
