// Which of the element's own files a site needs.

/** What the element fetches only for some sprites or attributes. */
export type ElementPart = "formats" | "zip" | "font" | "stages" | "crop" | "gallery";

/** The content of `element-files.json`, which the build writes beside `element.js`. */
export type ElementList = Record<ElementPart | "always", string[]>;

export function elementFiles(list: ElementList, needs: Iterable<ElementPart>): string[] {
  return [...new Set([...list.always, ...[...needs].flatMap((part) => list[part])])];
}
