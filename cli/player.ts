// Reads the element's own files, which lie beside the running script.

import { readFile } from "node:fs/promises";
import { SpriteError } from "../www/core/errors";
import { type ElementList, type ElementPart, elementFiles } from "../www/share/element-files";

/** The name and content of each file that a site needs for sprites with these needs. */
export async function readPlayer(needs: ElementPart[]): Promise<[string, Blob][]> {
  const read = (name: string) =>
    readFile(new URL(name, import.meta.url)).catch(() => {
      throw new SpriteError(
        "install",
        `Spritescope's own file ${name} is missing; install it again.`,
      );
    });
  const list = JSON.parse(String(await read("element-files.json"))) as ElementList;
  const named = async (name: string): Promise<[string, Blob]> => [
    name,
    new Blob([await read(name)]),
  ];
  return Promise.all(elementFiles(list, needs).map(named));
}
