// Keeps a command from replacing a file that it reads.

import { realpathSync, statSync } from "node:fs";
import type { Options } from "#wasm";
import type { Candidate, Search } from "../search";

type Found = [search: Search, candidates: Candidate[]];

/** Every file of every sprite that a command reads, whether or not its turn has come. */
export class Inputs {
  readonly #searches: Found[];
  readonly #given: string[];
  readonly #reading: Options;
  #identities: Promise<Set<string | undefined>> | undefined;

  constructor(searches: Found[], given: string[], reading: Options) {
    this.#searches = searches;
    this.#given = given;
    this.#reading = reading;
  }

  /** Whether writing to `path` would replace one, under any name or through any link. */
  async has(path: string): Promise<boolean> {
    const own = identity(path);
    // Most outputs are new, and then no sprite need be read twice.
    return own !== undefined && (await (this.#identities ??= this.#list())).has(own);
  }

  async #list(): Promise<Set<string | undefined>> {
    const found = new Set(this.#given.map(identity));
    for (const [search, candidates] of this.#searches) {
      for (const candidate of candidates) {
        const sprite = await search.read(candidate, { of: "outline" }, this.#reading);
        for (const path of sprite?.paths() ?? []) found.add(identity(search.disk.real(path)));
        sprite?.free();
        search.forget(candidate);
      }
    }
    return found;
  }
}

/** What all the names of a file have in common, or undefined if there is no such file. */
export function identity(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    // Some file systems on Windows number no files.
    return ino ? `${dev}:${ino}` : realpathSync.native(path);
  } catch {
    return undefined;
  }
}
