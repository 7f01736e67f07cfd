// Reads a built page's files.

import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

export const WORKER = "offline.js";
export const SINGLE_FILE = "spritescope.html";

/** Each file's content by its path, in order, without the two that are made from the rest. */
export function readSite(site) {
  const paths = readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(site, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .filter((path) => path !== WORKER && path !== SINGLE_FILE);
  return new Map(paths.sort().map((path) => [path, readFileSync(join(site, path))]));
}

/** The first path with the same content as `path`. The page and the element share their cores. */
export function firstLike(files, path) {
  const content = files.get(path);
  return [...files].find(([, other]) => other.equals(content))[0];
}
