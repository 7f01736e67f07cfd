// The library as a flat list of the lines that show.

import type { Entry, RootInfo } from "#wasm";
import { fileName, folderOf, withoutExtension } from "../../core/paths";
import { groupBy } from "../group";
import { type Group, groupsOf } from "./groups";

/** Where a line is in the tree. */
interface TreePlace {
  /** How deep it is, from 1. */
  level: number;
  /** Its place among its siblings, from 1, and how many they are. */
  place: [number, number];
  /** Undefined if there is nothing beneath it. */
  expanded?: boolean;
}

/** A sprite, or one of its animations. */
export interface SpriteLine extends TreePlace {
  is: "sprite";
  entry: Entry;
  /** The animation's index, or undefined for the sprite's own row. */
  animation?: number;
  /** The path of the character that it is listed under, if it is one's atlas. */
  owner?: string;
  /** How many steps it is set in by. A group adds none, to leave room for names. */
  indent: number;
}

export interface GroupLine extends TreePlace {
  is: "group";
  /** With only the entries that match the search. */
  group: Group;
}

/** The line above a root's sprites, when several are open. */
export interface HeadingLine {
  is: "heading";
  root: string;
}

export type Line = SpriteLine | GroupLine | HeadingLine;

export interface View {
  search: string;
  /** Leaves out the sprites that have no errors or warnings. */
  showsOnlyProblems: boolean;
  isExpanded(path: string, owner?: string): boolean;
  isUnfolded(group: Group): boolean;
}

/** A sprite's line, and those that show beneath it. */
interface Branch extends Pick<SpriteLine, "entry" | "animation" | "owner" | "expanded"> {
  inner: Branch[];
}

/**
 * A character's atlases are listed beneath it, after its animations. A sprite matches by its path
 * or by the names of what is beneath it; then only those show.
 */
export function linesOf(entries: Entry[], roots: readonly RootInfo[], view: View): Line[] {
  const words = wordsOf(view.search);
  const used = new Set(entries.flatMap(({ atlases }) => atlases));
  const atlases = new Map(entries.filter(({ path }) => used.has(path)).map((it) => [it.path, it]));

  const branch = (entry: Entry, wanted: string[], owner?: string): Branch[] => {
    const { path } = entry;
    // A stage's one animation only counts its time.
    const animations = entry.kind === "stage" ? [] : entry.animations;
    const rest = wanted.filter((word) => !path.toLowerCase().includes(word));
    const own = owner ? [] : [...new Set(entry.atlases)].flatMap((it) => atlases.get(it) ?? []);
    if (view.showsOnlyProblems && ![entry, ...own].some(hasProblems)) return [];
    const opens = animations.length > 1 || own.length > 0;
    if (rest.length === 0 && !view.isExpanded(path, owner)) {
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

  const linesOfRoot = (root: string, entries: Entry[]): Line[] => {
    const layout = roots.find(({ path }) => path === root)?.layout ?? "loose";
    const matching = groupsOf(root, layout, entries)
      .map((group) => ({ group, branches: group.entries.flatMap((it) => branch(it, words)) }))
      .filter(({ branches }) => branches.length > 0);
    if (words.length > 0) {
      const rank = (it?: Branch) => (it ? rankOf(it.entry.path, words) : 0);
      for (const { branches } of matching) branches.sort((a, b) => rank(a) - rank(b));
      matching.sort((a, b) => rank(a.branches[0]) - rank(b.branches[0]));
    }
    return matching.flatMap(({ group: whole, branches }, at): Line[] => {
      if (whole.title === undefined) return flattened(branches, 1, 0);
      const group = { ...whole, entries: branches.map(({ entry }) => entry) };
      const expanded = view.isUnfolded(group);
      return [
        { is: "group", group, expanded, level: 1, place: [at + 1, matching.length] },
        ...(expanded ? flattened(branches, 2, 0) : []),
      ];
    });
  };

  const top = entries.filter(({ path }) => !used.has(path));
  const byRoot = groupBy(top, ({ root }) => root);
  return [...byRoot].flatMap(([root, entries]): Line[] => {
    const lines = linesOfRoot(root, entries);
    return byRoot.size > 1 && lines.length > 0 ? [{ is: "heading", root }, ...lines] : lines;
  });
}

export function wordsOf(search: string): string[] {
  return search.toLowerCase().split(/\s+/).filter(Boolean);
}

/** How far a file's own name is from what was searched for. The very name is 0. */
function rankOf(path: string, words: string[]): number {
  const name = withoutExtension(fileName(path)).toLowerCase();
  const tests = [
    name === words.join(" "),
    name.startsWith(words[0] ?? ""),
    words.some((word) => name.includes(word)),
    true,
  ];
  return tests.indexOf(true);
}

/** For each path, as many of its last folders as tell it from the other files of its name. */
export function folderLabels(paths: Iterable<string>): Map<string, string> {
  const labels = new Map<string, string>();
  const tail = (path: string, depth: number) => folderOf(path).split("/").slice(-depth).join("/");
  const label = (paths: string[], depth: number) => {
    for (const [end, alike] of groupBy(paths, (path) => tail(path, depth))) {
      if (alike.length > 1) label(alike, depth + 1);
      // A row cuts long text at its end, so the folder that differs comes first.
      else
        for (const path of alike) labels.set(path, depth > 2 ? end.replace(/\/.*\//, "/…/") : end);
    }
  };
  for (const namesakes of groupBy([...paths], fileName).values()) label(namesakes, 1);
  return labels;
}

export function hasProblems({ errors, warnings }: Entry): boolean {
  return errors + warnings > 0;
}

function flattened(branches: Branch[], level: number, indent: number): SpriteLine[] {
  return branches.flatMap(({ inner, ...line }, at): SpriteLine[] => [
    { ...line, is: "sprite", level, indent, place: [at + 1, branches.length] },
    ...flattened(inner, level + 1, indent + 1),
  ]);
}
