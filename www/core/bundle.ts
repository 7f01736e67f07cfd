// Picks the sprite to show from files that came together, as in a zip.

import { type Extent, fileKind, type Options } from "#wasm";
import { reasonOf, SpriteError } from "./errors";
import { fileName, withoutExtension as stem } from "./paths";
import { Project } from "./project";
import { Reading } from "./reading";
import { Scope } from "./scope";
import { GivenStore, type Named, type StoredFile } from "./store";

/** Whether a file is a zip: by its name, or if that says nothing by its first bytes. */
export async function isZip(path: string, file: StoredFile): Promise<boolean> {
  const kind = fileKind(path);
  if (kind !== "other") return kind === "zip";
  return (await (await file.blob()).slice(0, 4).text()) === "PK\x03\x04";
}

/** The files in a zip. */
export async function zipped(path: string, file: StoredFile): Promise<Named[]> {
  const { unzip } = await import("./zip");
  const blob = await file.blob();
  const files: Named[] = [];
  try {
    for await (const [inner, entry] of unzip(blob, "")) files.push([inner.slice(1), entry]);
  } catch (error) {
    throw new SpriteError("broken", `${fileName(path)} was not opened: ${reasonOf(error)}.`);
  }
  return files;
}

/** A project of these files, kept until `scope` closes. `origin` names where they came from. */
export function projectOf(files: Named[], scope: Scope, origin?: string): Project<GivenStore> {
  const project = new Project(new GivenStore(origin));
  scope.defer(() => project.free());
  for (const [name, file] of files) {
    const path = project.store.put(name, file);
    if (path !== undefined) project.files.add(path);
  }
  return project;
}

/**
 * Reads the file whose path is or ends in `wanted`. Without that, the first sprite that is
 * whole, else the first that plays at all, else the first that is broken, else the first image.
 */
export async function chooseSprite(
  project: Project<GivenStore>,
  wanted: string | undefined,
  extent: Extent,
  options: Options,
  scope: Scope,
): Promise<Reading> {
  const paths = project.store.paths();
  paths.sort((a, b) => stem(a).localeCompare(stem(b), "en", { numeric: true }));
  const name = wanted?.normalize();
  const path = name
    ? (paths.find((it) => it === name) ?? paths.find((it) => it.endsWith(`/${name}`)))
    : ((await bestDefinition(project, paths, options)) ??
      paths.find((it) => fileKind(it) === "image") ??
      (paths.length === 1 ? paths[0] : undefined));
  if (path !== undefined) return Reading.open(project, path, extent, options, scope);
  throw name
    ? new SpriteError("not-found", `${name} is not among the files.`)
    : new SpriteError("broken", "There is no sprite among the files.");
}

async function bestDefinition(project: Project, paths: string[], options: Options) {
  const ranked: (string | undefined)[] = [];
  for (const path of paths.filter((it) => fileKind(it) === "definition")) {
    const scope = new Scope();
    const it = await Reading.open(project, path, { of: "animation" }, options, scope);
    const isWhole = it.errors.length === 0 && it.summary.layerRank === null;
    if (it.handle.isListed()) ranked[it.isPlayable ? (isWhole ? 0 : 1) : 2] ??= path;
    scope.close();
    if (ranked[0] !== undefined) break;
  }
  return ranked.find((path) => path !== undefined);
}
