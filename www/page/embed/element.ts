// Fetches the element's own files, which the build puts beside the page.

import { type ElementList, type ElementPart, elementFiles } from "../../share/element-files";

/** The name and content of each file that a site needs for sprites with these needs. */
export async function fetchElement(
  needs: Iterable<ElementPart>,
  signal?: AbortSignal,
  base?: string,
): Promise<[name: string, content: Blob][]> {
  const get = async (name: string) => {
    const response = await fetch(base ? new URL(name, base) : name, { signal }).catch(
      () => undefined,
    );
    // Many servers answer with a page of their own for a file that they lack.
    if (response?.ok && !response.headers.get("content-type")?.includes("html")) return response;
    throw new Error(`the player's file ${name} did not load; check your connection and try again`);
  };
  const list = (await (await get("element-files.json")).json()) as ElementList;
  const read = async (name: string): Promise<[string, Blob]> => [
    name,
    await (await get(name)).blob(),
  ];
  return Promise.all(elementFiles(list, needs).map(read));
}
