// The library as a flat list of the rows that show.

import type { Entry } from "#wasm";

export interface Row {
  entry: Entry;
  /** The animation's index, or undefined for the sprite's own row. */
  animation?: number;
  /** The path of the character that it is listed under, if it is one's atlas. */
  owner?: string;
  /** How deep it is, from 1. */
  level: number;
  expanded?: boolean;
  /** Its place among its siblings, from 1, and how many they are. */
  place: [number, number];
}

/** The line above a root's sprites. */
export interface Heading {
  root: string;
}

/** A row, and those that show beneath it. */
interface Branch extends Omit<Row, "level" | "place"> {
  inner: Branch[];
}

type IsExpanded = (path: string, owner?: string) => boolean;

/**
 * A character's atlases are listed beneath it, after its animations. A sprite matches by its path
 * or by the names of what is beneath it; then only those show.
 */
export function rowsOf(entries: Entry[], search: string, isExpanded: IsExpanded): Row[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const used = new Set(entries.flatMap(({ atlases }) => atlases));
  const atlases = new Map(entries.filter(({ path }) => used.has(path)).map((it) => [it.path, it]));

  const branch = (entry: Entry, wanted: string[], owner?: string): Branch[] => {
    const { path, animations } = entry;
    const rest = wanted.filter((word) => !path.toLowerCase().includes(word));
    const own = owner ? [] : [...new Set(entry.atlases)].flatMap((it) => atlases.get(it) ?? []);
    const opens = animations.length > 1 || own.length > 0;
    if (rest.length === 0 && !isExpanded(path, owner)) {
      return [{ entry, owner, expanded: opens ? false : undefined, inner: [] }];
    }
    const named = animations.flatMap(({ name }, animation) =>
      rest.every((word) => name.toLowerCase().includes(word))
        ? { entry, owner, animation, inner: [] }
        : [],
    );
    const inner = [...named, ...own.flatMap((atlas) => branch(atlas, rest, path))];
    if (rest.length > 0 && inner.length === 0) return [];
    return [{ entry, owner, expanded: opens || undefined, inner: opens ? inner : [] }];
  };

  const top = entries.filter(({ path }) => !used.has(path));
  return flattened(
    top.flatMap((entry) => branch(entry, words)),
    1,
  );
}

/** Puts a heading above each root's rows. */
export function withHeadings(rows: Row[]): (Row | Heading)[] {
  let root: string | undefined;
  return rows.flatMap((row) => {
    if (row.level > 1 || row.entry.root === root) return [row];
    root = row.entry.root;
    return [{ root }, row];
  });
}

function flattened(branches: Branch[], level: number): Row[] {
  return branches.flatMap(({ inner, ...row }, at): Row[] => [
    { ...row, level, place: [at + 1, branches.length] },
    ...flattened(inner, level + 1),
  ]);
}
