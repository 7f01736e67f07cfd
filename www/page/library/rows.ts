// The library as a flat list of the rows that show.

import type { Item } from "../state/library";

export interface Row {
  item: Item;
  /** The animation's index, or undefined for the sprite's own row. */
  animation?: number;
  /** The character that it is listed under, if it is one's atlas. */
  owner?: Item;
  /** How deep it is, from 1. */
  level: number;
  expanded?: boolean;
  /** Its place among its siblings, from 1, and how many they are. */
  place: [number, number];
}

/** A row, and those that show beneath it. */
interface Branch extends Omit<Row, "level" | "place"> {
  inner: Branch[];
}

type IsExpanded = (item: Item, owner?: Item) => boolean;

/** Tells a sprite's rows from those of the same atlas under another character. */
export function keyOf(item: Item, owner?: Item): string {
  return `${owner?.path ?? ""}\n${item.path}`;
}

/**
 * A character's atlases are listed beneath it, after its animations. A sprite matches by its path
 * or by the names of what is beneath it; then only those show.
 */
export function rowsOf(items: Item[], search: string, isExpanded: IsExpanded): Row[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const used = new Set(items.flatMap(({ summary }) => summary.atlases));
  const atlases = new Map(items.filter(({ path }) => used.has(path)).map((it) => [it.path, it]));

  const branch = (item: Item, wanted: string[], owner?: Item): Branch[] => {
    const { animations, atlases: paths } = item.summary;
    const rest = wanted.filter((word) => !item.path.toLowerCase().includes(word));
    const own = owner ? [] : [...new Set(paths)].flatMap((path) => atlases.get(path) ?? []);
    const opens = animations.length > 1 || own.length > 0;
    if (rest.length === 0 && !isExpanded(item, owner)) {
      return [{ item, owner, expanded: opens ? false : undefined, inner: [] }];
    }
    const named = animations.flatMap(({ name }, animation) =>
      rest.every((word) => name.toLowerCase().includes(word))
        ? { item, owner, animation, inner: [] }
        : [],
    );
    const inner = [...named, ...own.flatMap((atlas) => branch(atlas, rest, item))];
    if (rest.length > 0 && inner.length === 0) return [];
    return [{ item, owner, expanded: opens || undefined, inner: opens ? inner : [] }];
  };

  const top = items.filter(({ path }) => !used.has(path));
  return flattened(
    top.flatMap((item) => branch(item, words)),
    1,
  );
}

function flattened(branches: Branch[], level: number): Row[] {
  return branches.flatMap(({ inner, ...row }, at): Row[] => [
    { ...row, level, place: [at + 1, branches.length] },
    ...flattened(inner, level + 1),
  ]);
}
