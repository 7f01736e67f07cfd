// The characters on one stage. Each is read for its slot there, apart from the library's model.

import type { Options, Role } from "#wasm";
import { signal } from "@preact/signals";
import { library } from "../workspace";
import { readVersion, type Version } from "../workspace/read";
import { inBackground } from "../workspace/traps";
import type { ByRole } from "./roles";

export interface Member extends Version {
  readonly options: Options;
}

export interface Wanted {
  path: string;
  options: Options;
  /** Values that change whenever the character's files do. */
  stamp: unknown[];
}

export class Cast {
  readonly #members = signal<ByRole<Member>>({});
  readonly #reads = signal(0);
  /** What each role was last asked to be. Only the reading for that is taken. */
  readonly #asked = new Map<Role, unknown[]>();

  /** A handle is freed when its character is read again, so use it at once and do not keep it. */
  get members(): ByRole<Member> {
    return this.#members.value;
  }

  get isReading(): boolean {
    return this.#reads.value > 0;
  }

  /** Reads a role's character, unless it is up to date. Undefined leaves the role empty. */
  update(role: Role, wanted: Wanted | undefined): void {
    const asked = wanted ? [wanted.path, wanted.options.slot, ...wanted.stamp] : [];
    const last = this.#asked.get(role) ?? [];
    if (asked.length === last.length && asked.every((it, at) => it === last[at])) return;
    this.#asked.set(role, asked);
    if (wanted) inBackground(this.#read(role, wanted, asked));
    else this.#put(role, undefined);
  }

  /** Frees every handle. */
  unload(): void {
    const members = Object.values(this.#members.peek());
    this.#asked.clear();
    this.#members.value = {};
    for (const member of members) member?.handle.free();
  }

  async #read(role: Role, { path, options }: Wanted, asked: unknown[]): Promise<void> {
    this.#reads.value += 1;
    try {
      const version = await readVersion(library.project, path, options);
      if (this.#asked.get(role) === asked) this.#put(role, { ...version, options });
      else version.handle.free();
    } finally {
      this.#reads.value -= 1;
    }
  }

  #put(role: Role, member: Member | undefined): void {
    const old = this.#members.peek();
    this.#members.value = { ...old, [role]: member };
    old[role]?.handle.free();
  }
}
