// Checks a whole mod, as `spritescope check` does.

import { Catalogue, Checker, type Findings, type Options } from "#wasm";
import { projectOf } from "../core/bundle";
import { openWhole } from "../core/check";
import { download } from "../core/download";
import { asSpriteError, SpriteError } from "../core/errors";
import { Scope } from "../core/scope";
import type { Named } from "../core/store";
import { filesOf, type Platform, sideOf, type Source } from "./load";

export interface CheckOptions {
  /** The game's own files, given in the same way as the mod. In Node, that may be a folder's path. */
  assets?: Source;
  /** Codes to leave out, or `warnings` or `notes` for all of those. */
  ignore?: string[];
  /** Adds a note for each image that nothing seems to use. */
  unusedImages?: boolean;
  /** Which side Funkin' characters stand on. The default is the one that each was made for. */
  side?: "auto" | "opponent" | "player";
}

/** What `spritescope check --format json` prints. */
export type CheckResult = Omit<Findings, "fixed" | "diagnostics"> & {
  diagnostics: Omit<Findings["diagnostics"][number], "owners">[];
};

/** One check under way. */
export interface CheckRun {
  checker: Checker;
  reading: Options;
  unusedImages: boolean;
  assets: Source | undefined;
  scope: Scope;
}

/** Where the game's files are kept apart from the mod's. */
const GAME = "(game)";

export async function checkOn(
  platform: Platform,
  source: Source,
  { assets, ignore = [], unusedImages = false, side }: CheckOptions = {},
): Promise<CheckResult> {
  if (typeof source !== "string" && (typeof source !== "object" || !source)) {
    throw new TypeError("check needs a path, the address of a zip, a file or several files");
  }
  if (!Array.isArray(ignore) || ignore.some((code) => typeof code !== "string")) {
    throw new TypeError("ignore must be a list of codes");
  }
  const reading = { slot: sideOf(side), proveFixes: true };
  const scope = new Scope();
  try {
    await platform.start();
    const checker = new Checker({ style: "json", ignore });
    scope.defer(() => checker.free());
    const run = { checker, reading, unusedImages, assets, scope };
    if (!(await platform.checkLocal?.(source, run))) await checkGiven(source, run);
    if (checker.count() === 0)
      throw new SpriteError("broken", "There is no sprite among the files.");
    const result: CheckResult & Partial<Pick<Findings, "fixed">> = checker.findings();
    delete result.fixed;
    return result;
  } catch (error) {
    throw asSpriteError(error);
  } finally {
    scope.close();
  }
}

/**
 * A source's files with the game's, and the paths of its own. References are followed.
 * @internal
 */
export async function givenFiles(source: Source, assets: Source | undefined, scope: Scope) {
  const project = projectOf(await namedFiles(source, scope), scope);
  const { files, store } = project;
  const paths = store.paths();
  // A zip's top folders are parts of one mod.
  const tops = new Set(paths.map((path) => path.split("/")[0]));
  if (tops.size > 1 && paths.some((path) => path.includes("/")))
    files.putRoot("", paths, false, []);
  for (const [name, file] of assets ? await namedFiles(assets, scope) : []) {
    const path = store.put(`${GAME}/${name}`, file);
    if (path !== undefined) files.addAsset(path);
  }
  files.followReferences();
  return { project, paths };
}

async function checkGiven(source: Source, run: CheckRun): Promise<void> {
  const { project } = await givenFiles(source, run.assets, run.scope);
  const catalogue = new Catalogue(project.files);
  run.scope.defer(() => catalogue.free());
  for (let pending = catalogue.pending(); pending.length > 0; pending = catalogue.pending()) {
    for (const path of pending) {
      const sprite = await openWhole(project, path, run.reading);
      catalogue.record(sprite);
      sprite.free();
      catalogue.release(path);
    }
  }
  await project.supply(catalogue.needs());
  run.checker.add(catalogue, { unusedImages: run.unusedImages });
}

/** An address gives one file, as a server's folders cannot be listed. */
export async function namedFiles(source: Source, scope: Scope): Promise<Named[]> {
  if (typeof source !== "string" && !(source instanceof URL)) return filesOf(source);
  const url = new URL(source, globalThis.document?.baseURI ?? globalThis.location?.href);
  const file = await download(url, scope);
  return filesOf({ [url.pathname.split("/").at(-1) || "mod"]: await file.blob() });
}
