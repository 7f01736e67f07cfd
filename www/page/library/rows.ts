// The library as a flat list of the rows that show.

import type { Item } from "../state/library";

export interface Row {
  item: Item;
  /** The animation's index, or undefined for the sprite's own row. */
  animation?: number;
  expanded?: boolean;
  /** Its place among its siblings, from 1, and how many they are. */
  place: [number, number];
}

/** A sprite matches by its path or by the names of its animations; then only those show. */
export function rowsOf(items: Item[], search: string, isExpanded: (item: Item) => boolean): Row[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const found = items.flatMap((item) => {
    const path = item.path.toLowerCase();
    const rest = words.filter((word) => !path.includes(word));
    if (rest.length === 0 && !isExpanded(item)) return { item, animations: [] };
    const animations = item.summary.animations.flatMap(({ name }, index) =>
      rest.every((word) => name.toLowerCase().includes(word)) ? index : [],
    );
    return rest.length === 0 || animations.length > 0 ? { item, animations } : [];
  });
  return found.flatMap(({ item, animations }, at): Row[] => {
    const several = item.summary.animations.length > 1;
    const inner = (several ? animations : []).map((animation, index): Row => ({
      item,
      animation,
      place: [index + 1, animations.length],
    }));
    const expanded = several ? inner.length > 0 : undefined;
    return [{ item, expanded, place: [at + 1, found.length] }, ...inner];
  });
}
