// One sprite, read further as more of it is wanted.

import type { ImageFault, DiagnosticData, Extent, Options, SpriteHandle, Summary } from "#wasm";
import { SpriteError } from "./errors";
import { fileName } from "./paths";
import type { Project } from "./project";
import { oneAtATime } from "./queue";
import type { Scope } from "./scope";

export class Reading {
  readonly project: Project;
  readonly path: string;
  /** The newest reading. It is freed when replaced, so do not keep it across an `await`. */
  handle: SpriteHandle;
  summary: Summary;
  readonly options: Options;
  readonly #scope: Scope;
  readonly #enqueue = oneAtATime();

  /** Reads `extent` of a sprite, and keeps it until `scope` closes. */
  static async open(
    project: Project,
    path: string,
    extent: Extent,
    options: Options,
    scope: Scope,
  ): Promise<Reading> {
    return new Reading(project, path, await project.open(path, extent, options), options, scope);
  }

  private constructor(
    project: Project,
    path: string,
    handle: SpriteHandle,
    options: Options,
    scope: Scope,
  ) {
    this.project = project;
    this.path = path;
    this.handle = handle;
    this.summary = handle.summary();
    this.options = options;
    this.#scope = scope;
    scope.defer(() => this.handle.free());
  }

  get errors(): DiagnosticData[] {
    return this.summary.diagnostics.filter(({ severity }) => severity === "error");
  }

  get isPlayable(): boolean {
    return this.summary.animations.some(({ frames }) => frames > 0);
  }

  /** Reads on until the handle holds `extent`. */
  extend(extent: Extent): Promise<void> {
    // One at a time, since what another has fetched is not in the handle until it is read again.
    return this.#enqueue(async () => {
      if (this.#scope.closed || this.handle.needs(extent).length === 0) return;
      const handle = await this.project.open(this.path, extent, this.options);
      if (this.#scope.closed) return handle.free();
      this.handle.free();
      [this.handle, this.summary] = [handle, handle.summary()];
    });
  }

  /** The first error in its text. Those of images depend on the animation, and are left out. */
  damage(): SpriteError | undefined {
    const error = this.errors.find(({ code }) => !code.startsWith("image/"));
    if (!error) return undefined;
    // The cause may be a download that failed.
    const faults = [error.path, ...this.summary.missing].map((it) =>
      this.project.store.faults?.get(it),
    );
    const failed = faults.find((fault) => fault && fault.code !== "not-found");
    if (failed) return failed;
    const place = fileName(error.path) + (error.line > 1 ? `, line ${error.line}` : "");
    return new SpriteError("broken", `${place}: ${error.message}.`);
  }

  /** Why the image at `path` cannot be drawn. */
  imageFault(path: string, cause: ImageFault = { code: "missing" }): SpriteError {
    const name = fileName(path);
    const fault = this.project.store.faults?.get(path);
    if (fault && fault.code !== "not-found") return fault;
    const broken = (reason: string) => new SpriteError("broken", `${name} ${reason}.`);
    switch (cause.code) {
      case "missing": {
        const where = fault ? `: ${fault.message}` : ".";
        return new SpriteError("missing-image", `The image ${name} is missing${where}`);
      }
      case "tooLarge":
        return broken(
          `is ${cause.width}×${cause.height}, past the limit of ${cause.limit} px a side`,
        );
      case "tooHeavy":
        return broken(`is past the limit of ${cause.limit} MB for an image`);
      case "unreadable":
        return broken("cannot be read as an image");
    }
  }
}
