// Picks the sprite to show from files that came together, as in a zip.

import { Catalogue, type Extent, fileKind, type Options } from "#wasm";
import { reasonOf, SpriteError } from "./errors";
import { fileName } from "./paths";
import { Project } from "./project";
import { Reading } from "./reading";
import type { Scope } from "./scope";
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

/** Reads the file whose path is or ends in `wanted`, or else the one that the files stand for. */
export async function chooseSprite(
  project: Project<GivenStore>,
  wanted: string | undefined,
  extent: Extent,
  options: Options,
  scope: Scope,
): Promise<Reading> {
  const name = wanted?.normalize();
  const catalogue = new Catalogue(project.files);
  let path;
  try {
    path = name ? catalogue.find(name) : await defaultSprite(project, catalogue, options);
  } finally {
    catalogue.free();
  }
  if (path !== undefined) return Reading.open(project, path, extent, options, scope);
  throw name
    ? new SpriteError("not-found", `${name} is not among the files.`)
    : new SpriteError("broken", "There is no sprite among the files.");
}

/** Reads no more sprites, and no more of each, than it takes to tell. */
async function defaultSprite(project: Project, catalogue: Catalogue, options: Options) {
  for (const path of catalogue.pending()) {
    const sprite = await project.open(path, { of: "animation" }, options);
    const isListed = catalogue.record(sprite);
    sprite.free();
    if (isListed && catalogue.defaultSprite() !== undefined) break;
  }
  return catalogue.defaultSprite();
}
