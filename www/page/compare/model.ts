// One comparison on the page: both versions read for playing, and the worker's list of changes.

import type { Differences, SpriteHandle, Summary } from "#wasm";
import { computed, signal } from "@preact/signals";
import { reasonOf } from "../../core/errors";
import type { Project } from "../../core/project";
import { Scope } from "../../core/scope";
import { runJob } from "../jobs/run";
import { runScript } from "../lua/runner";
import { library } from "../workspace";
import { namesOf } from "../workspace/names";
import { readVersion } from "../workspace/read";
import { withReplaced } from "./replaced";
import type { SpriteVersion } from "./task";

export type Both<T> = [before: T, after: T];

/** An animation of either version. */
export interface Row {
  name: string;
  /** Its index in each version that has it. */
  indices: Both<number | undefined>;
}

export class OpenComparison {
  readonly #scope = new Scope();
  readonly #sides = signal<Both<{ handle: SpriteHandle; summary: Summary }>>();
  readonly #found = signal<Differences>();
  readonly #fault = signal("");
  readonly #rows = computed((): Row[] => {
    const [old = [], fresh = []] = this.sides?.map(({ summary }) => namesOf(summary)) ?? [];
    const renames = this.found?.changes.filter(({ kind }) => kind === "renamed") ?? [];
    const oldNames = new Map(renames.map(({ animation, from }) => [animation, from]));
    const places = new Map(old.map((name, index) => [name, index]));
    const rows = fresh.map((name, index): Row => {
      return { name, indices: [places.get(oldNames.get(name) ?? name), index] };
    });
    const paired = new Set(rows.map(({ indices }) => indices[0]));
    const removed = [...places].filter(([, index]) => !paired.has(index));
    return [
      ...rows,
      ...removed.map(([name, index]): Row => ({ name, indices: [index, undefined] })),
    ];
  });

  constructor([old, fresh]: Both<SpriteVersion>) {
    const control = new AbortController();
    this.#scope.defer(() => control.abort());
    const fail = (error: unknown) => (this.#fault.value ||= reasonOf(error));
    Promise.all([this.#read(old), this.#read(fresh)]).then((it) => (this.#sides.value = it), fail);
    const sent = ({ path, reading, replaced }: SpriteVersion) => ({ path, reading, replaced });
    runJob("compare", [sent(old), sent(fresh)], control.signal).then(
      (found) => (this.#found.value = found),
      fail,
    );
  }

  /** Both versions, once they have been read. */
  get sides() {
    return this.#sides.value;
  }

  /** What changed, once the worker has found it. */
  get found(): Differences | undefined {
    return this.#found.value;
  }

  /** Why it failed, if it did. */
  get fault(): string {
    return this.#fault.value;
  }

  /** The new version's animations, then those that only the old one has. */
  get rows(): Row[] {
    return this.#rows.value;
  }

  dispose(): void {
    this.#sides.value = undefined;
    this.#scope.close();
  }

  async #read({ path, reading, replaced }: SpriteVersion) {
    const project: Project = withReplaced(library.project, replaced, (script) =>
      runScript(project.files, script),
    );
    this.#scope.defer(() => project.free());
    project.files.deferScripts();
    const version = await readVersion(project, path, reading);
    this.#scope.defer(() => version.handle.free());
    if (this.#scope.closed) throw new DOMException("the comparison was closed", "AbortError");
    return version;
  }
}
