// Reads the sprite at a web address, which may be in a zip.

import type { Extent, Options } from "#wasm";
import { chooseSprite, isZip, projectOf, zipped } from "./bundle";
import { readDirectly } from "./direct";
import type { Project } from "./project";
import type { Reading } from "./reading";
import type { Scope } from "./scope";
import type { GivenStore } from "./store";
import { decoded, type WebStore } from "./web";

/** In a zip, the address's fragment names the sprite. */
export async function readAddress(
  store: WebStore,
  extent: Extent,
  options: Options,
  scope: Scope,
): Promise<Reading> {
  const file = await store.find(store.path);
  if (!file || !(await isZip(store.path, file))) {
    const reading = await readDirectly(store, extent, options, scope);
    if (!store.address.assets || reading.summary.missing.length === 0) return reading;
    // Only now, or the game's atlas could hide the mod's own of another kind or in another folder.
    store.borrowsText = true;
    return readDirectly(store, extent, options, scope);
  }
  const files = await zipped(store.path, file);
  const sheet = store.image && (await store.find(store.image));
  if (store.image && sheet) files.push([store.image, sheet]);
  const project = projectOf(
    files,
    scope,
    store.key(store.path) + (store.address.image?.href ?? ""),
  );
  const wanted = decoded(store.address.url.hash.slice(1));
  const choose = () =>
    chooseSprite(project, wanted, extent, { ...options, image: store.image }, scope);
  // An atlas from the game's folder leads on to its sheet.
  for (;;) {
    const reading = await choose();
    const lacking = reading.summary.missing.filter((path) => !project.store.key(path));
    const borrowed = await Promise.all(lacking.map((path) => borrowInto(project, store, path)));
    if (!borrowed.includes(true)) return reading;
  }
}

/** Adds the game's own file at a path that a zip lacks, and says whether there is one. */
async function borrowInto(project: Project<GivenStore>, store: WebStore, path: string) {
  const file = await store.borrow(path);
  const added = file && project.store.put(path, file);
  if (added !== undefined) project.files.add(added);
  return added === path;
}
