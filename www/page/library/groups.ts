// Sorts a long list into groups that can be folded.

import type { Entry, RootInfo } from "#wasm";
import { folderOf } from "../../core/paths";
import { groupBy } from "../group";

/** A root with no more sprites than this is listed without groups. */
const MOST_UNGROUPED = 12;
const FUNKIN: RootInfo["layout"][] = ["psych", "vslice", "codename"];
/** In the order shown. */
const KINDS: Record<Entry["kind"], string> = {
  character: "Characters",
  stage: "Stages",
  atlas: "Atlases",
  sprite: "Other sprites",
  image: "Images",
};

export interface Group {
  /** Tells it from the groups of every root. */
  key: string;
  /** Undefined if it is the whole root, and so has no row. */
  title: string | undefined;
  startsFolded: boolean;
  entries: Entry[];
}

/** A Funkin' mod goes by kind, and anything else by folder. Plain images come last, folded. */
export function groupsOf(
  root: string,
  layout: RootInfo["layout"],
  entries: Entry[],
  { evenIfFew = false } = {},
): Group[] {
  const group = (kind: string, title: string | undefined, entries: Entry[] = []): Group => ({
    key: `${root}\n${kind}\n${title}`,
    title,
    startsFolded: kind === "image",
    entries,
  });
  const byKind = groupBy(entries, ({ kind }) => kind);
  const groups = FUNKIN.includes(layout)
    ? Object.entries(KINDS).map(([kind, title]) =>
        group(kind, title, byKind.get(kind as Entry["kind"])),
      )
    : [
        ...[...byFolder(entries.filter(({ kind }) => kind !== "image"))].map(([title, entries]) =>
          group("folder", title, entries),
        ),
        group("image", KINDS.image, byKind.get("image")),
      ];
  const filled = groups.filter(({ entries }) => entries.length > 0);
  return evenIfFew || (entries.length > MOST_UNGROUPED && filled.length > 1)
    ? filled
    : [group("all", undefined, entries)];
}

/** By the first folder in which their paths differ, unless most would be alone in theirs. */
function byFolder(entries: Entry[]): Map<string, Entry[]> {
  const folders = entries.map(({ path }) => folderOf(path).split("/"));
  const [first = []] = folders;
  const differing = first.findIndex((name, at) => folders.some((other) => other[at] !== name));
  const depth = differing < 0 ? first.length : differing;
  const groups = groupBy(entries, ({ path }) => folderOf(path).split("/")[depth] ?? "Sprites");
  return 2 * groups.size > entries.length ? new Map([["Sprites", entries]]) : groups;
}
