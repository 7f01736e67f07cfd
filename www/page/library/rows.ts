// The library as a flat list of the rows that show.

import type { OpenSprite } from "../workspace";

export interface Row {
  sprite: OpenSprite;
  /** The animation's index, or undefined for the sprite's own row. */
  animation?: number;
  /** The character that it is listed under, if it is one's atlas. */
  owner?: OpenSprite;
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

type IsExpanded = (sprite: OpenSprite, owner?: OpenSprite) => boolean;

/** Tells a sprite's rows from those of the same atlas under another character. */
export function keyOf(sprite: OpenSprite, owner?: OpenSprite): string {
  return `${owner?.path ?? ""}\n${sprite.path}`;
}

/**
 * A character's atlases are listed beneath it, after its animations. A sprite matches by its path
 * or by the names of what is beneath it; then only those show.
 */
export function rowsOf(
  sprites: readonly OpenSprite[],
  search: string,
  isExpanded: IsExpanded,
): Row[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const used = new Set(sprites.flatMap(({ summary }) => summary.atlases));
  const atlases = new Map(sprites.filter(({ path }) => used.has(path)).map((it) => [it.path, it]));

  const branch = (sprite: OpenSprite, wanted: string[], owner?: OpenSprite): Branch[] => {
    const { animations, atlases: paths } = sprite.summary;
    const rest = wanted.filter((word) => !sprite.path.toLowerCase().includes(word));
    const own = owner ? [] : [...new Set(paths)].flatMap((path) => atlases.get(path) ?? []);
    const opens = animations.length > 1 || own.length > 0;
    if (rest.length === 0 && !isExpanded(sprite, owner)) {
      return [{ sprite, owner, expanded: opens ? false : undefined, inner: [] }];
    }
    const named = animations.flatMap(({ name }, animation) =>
      rest.every((word) => name.toLowerCase().includes(word))
        ? { sprite, owner, animation, inner: [] }
        : [],
    );
    const inner = [...named, ...own.flatMap((atlas) => branch(atlas, rest, sprite))];
    if (rest.length > 0 && inner.length === 0) return [];
    return [{ sprite, owner, expanded: opens || undefined, inner: opens ? inner : [] }];
  };

  const top = sprites.filter(({ path }) => !used.has(path));
  return flattened(
    top.flatMap((sprite) => branch(sprite, words)),
    1,
  );
}

function flattened(branches: Branch[], level: number): Row[] {
  return branches.flatMap(({ inner, ...row }, at): Row[] => [
    { ...row, level, place: [at + 1, branches.length] },
    ...flattened(inner, level + 1),
  ]);
}
