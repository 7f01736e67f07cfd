// Reads a definition whose other files are fetched from beside it.

import type { Extent, Options } from "#wasm";
import { Project } from "./project";
import { Reading } from "./reading";
import type { Scope } from "./scope";
import type { WebStore } from "./web";

export function readDirectly(
  store: WebStore,
  extent: Extent,
  options: Options,
  scope: Scope,
): Promise<Reading> {
  const project = new Project(store);
  scope.defer(() => project.free());
  return Reading.open(project, store.path, extent, { ...options, image: store.image }, scope);
}
