// The images that can be added to a SuperTux sprite. The game looks for them beside it.

import { fileName, folderOf, withoutExtension } from "../../core/paths";
import { placeBeside } from "../handles";
import { edits, library, type OpenSprite } from "../workspace";
import { isSame } from "../workspace/edited-files";

/** The path of an open image, or a file that was picked in the dialog. */
export type Picture = string | File;

export function nameOf(picture: Picture): string {
  return typeof picture === "string" ? fileName(picture) : picture.name.normalize();
}

export async function blobOf(picture: Picture): Promise<Blob> {
  if (typeof picture !== "string") return picture;
  const file = await library.project.store.find(picture);
  if (!file) throw new Error(`${fileName(picture)} has been closed`);
  return file.blob();
}

/** Whether a picture is in the sprite's folder or below it. */
export function isBeside(sprite: OpenSprite, picture: Picture): boolean {
  const { files } = library.project;
  const folder = folderOf(sprite.path);
  return (
    typeof picture === "string" &&
    files.rootOf(picture) === files.rootOf(sprite.path) &&
    picture.startsWith(folder && `${folder}/`)
  );
}

/**
 * Gives the path that the sprite can use for a picture. One from elsewhere is copied beside the
 * sprite, under a name that no other picture has, and is saved with it.
 */
export async function pathBeside(sprite: OpenSprite, picture: Picture): Promise<string> {
  if (typeof picture === "string" && isBeside(sprite, picture)) return picture;
  const bytes = await bytesOf(picture);
  const folder = folderOf(sprite.path);
  const own = nameOf(picture).replace(/["\\]/g, "-");
  const stem = withoutExtension(own);
  // Windows and macOS take names that differ only in letter case as the same.
  const open = new Map(library.project.store.paths().map((path) => [path.toLowerCase(), path]));
  for (let number = 1; ; number++) {
    const name = number === 1 ? own : `${stem}-${number}${own.slice(stem.length)}`;
    const path = folder ? `${folder}/${name}` : name;
    const namesake = open.get(path.toLowerCase());
    if (namesake === undefined) {
      edits.attach(path, bytes);
      placeBeside(path, name, sprite.path);
      return path;
    }
    if (isSame(await bytesOf(namesake).catch(() => undefined), bytes)) {
      return namesake;
    }
  }
}

async function bytesOf(picture: Picture) {
  return new Uint8Array(await (await blobOf(picture)).arrayBuffer());
}
