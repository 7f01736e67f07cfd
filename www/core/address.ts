// Reads the sprite at a web address, which may be in a zip.

import type { Extent, Options } from "#wasm";
import { chooseSprite, isZip, projectOf, zipped } from "./bundle";
import { readDirectly } from "./direct";
import type { Reading } from "./reading";
import type { Scope } from "./scope";
import { decoded, type WebStore } from "./web";

/** In a zip, the address's fragment names the sprite. */
export async function readAddress(
  store: WebStore,
  extent: Extent,
  options: Options,
  scope: Scope,
): Promise<Reading> {
  const file = await store.find(store.path);
  if (!file || !(await isZip(store.path, file))) return readDirectly(store, extent, options, scope);
  const files = await zipped(store.path, file);
  const sheet = store.image && (await store.find(store.image));
  if (store.image && sheet) files.push([store.image, sheet]);
  const project = projectOf(
    files,
    scope,
    store.key(store.path) + (store.address.image?.href ?? ""),
  );
  const wanted = decoded(store.address.url.hash.slice(1));
  return chooseSprite(project, wanted, extent, { ...options, image: store.image }, scope);
}
