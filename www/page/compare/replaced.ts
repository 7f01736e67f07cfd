// Another version of the open files, for the page and its worker alike.

import { Project } from "../../core/project";
import { fromBlob, GivenStore, type Store } from "../../core/store";

/** What each of some files held. One without content was not there. */
export type Replaced = ReadonlyMap<string, Blob | undefined>;

/** The files of `base`, with some replaced. The rest share their decoded images with it. */
export function withReplaced(
  base: Project,
  replaced: Replaced,
  runScript?: ConstructorParameters<typeof Project>[1],
): Project {
  const own = new GivenStore();
  const storeOf = (path: string) => (replaced.has(path) ? own : base.store);
  const store: Store = {
    access: "given",
    find: (path) => storeOf(path).find(path),
    key: (path) => storeOf(path).key(path),
  };
  const project = new Project(store, runScript);
  project.files.restore(base.files.snapshot());
  for (const [path, blob] of replaced) {
    if (blob) own.put(path, fromBlob(blob));
    if (!blob) project.files.remove(path);
    else if (!base.store.key(path)) project.files.add(path);
  }
  return project;
}
