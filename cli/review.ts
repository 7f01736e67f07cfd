// Reads all that a search found, and has the core judge it as a whole.

import { type Checker, fileKind, type Options } from "#wasm";
import type { Search } from "./search";

/**
 * Counts every finding in `checker`, and prints those that are told in full.
 * Nothing can be told before the end, since the last file may be the one that uses the first.
 */
export async function review(
  search: Search,
  checker: Checker,
  reading: Options,
  unusedImages: boolean,
  print: (text: string) => Promise<void> = () => Promise.resolve(),
): Promise<void> {
  for await (const sprite of search.sprites("whole", reading)) void sprite;
  const named = search.candidates.filter((it) => it.named).map((it) => it.path);
  for (const { project, catalogue } of search.sources) {
    await project.supply(catalogue.needs());
    const paths = checker.add(catalogue, { unusedImages, named });
    for (const [index, path] of paths.entries()) {
      // Texts are let go as they are read, so those with something to show are read again.
      if (path !== paths[index - 1] && fileKind(path) !== "image")
        await project.supply([{ kind: "text", path }]);
      await print(checker.print(index, project.files) ?? "");
      if (path !== paths[index + 1]) catalogue.release(path);
    }
  }
}
