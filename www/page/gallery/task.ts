// The worker's part of Share: all of a gallery but the player, which only the page can fetch.

import type { Options } from "#wasm";
import { buildGallery, describeGallery } from "../../gallery/build";
import type { ElementPart } from "../../share/element-files";
import type { TaskContext } from "../jobs/messages";

interface Request {
  root: string;
  name: string;
  title: string;
  /** How the sprites that are open are read, by path. */
  readings: Map<string, Options>;
}

export async function galleryTask(
  { root, name, title, readings }: Request,
  { project, progress }: TaskContext,
) {
  project.files.followReferences();
  const paths = (project.store.paths?.() ?? []).filter((it) => project.files.rootOf(it) === root);
  let needs: ElementPart[] = [];
  const gallery = await buildGallery(
    { project, listing: { folder: { root, paths } } },
    {
      name,
      title,
      progress,
      reading: (path) => readings.get(path) ?? {},
      player: (wanted) => ((needs = wanted), Promise.resolve([])),
    },
  );
  const files: [name: string, content: Blob][] = [];
  for (const [path, read] of gallery.files) files.push([path, await read()]);
  return { files, needs, notes: gallery.notes, contents: describeGallery(gallery) };
}
