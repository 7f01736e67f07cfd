// Gives each part of a drop its root, and asks wherever something could be lost.

import { type Arrival, fileKind, resolvePath } from "#wasm";
import { sortDrop } from "../../core/arrival";
import { fileName } from "../../core/paths";
import type { Named } from "../../core/store";
import { groupBy } from "../group";
import { some } from "../words";
import { isSame } from "./edited-files";
import type { Workspace } from "./workspace";

/** Files that go into one root, under the paths that they will have there. */
export interface Delivery {
  root: string;
  loose: boolean;
  files: Named[];
  /** The paths to leave as they are, besides those with unsaved edits. */
  keep?: string[];
  /** What to call it when saying that it was updated. A new root has no such name. */
  updates?: string;
}

export async function deliveriesOf(workspace: Workspace, dropped: Named[]): Promise<Delivery[]> {
  const byTop = groupBy(dropped, ([name]) => name.slice(0, Math.max(0, name.indexOf("/"))));
  const deliveries: Delivery[] = [];
  const edited = [...workspace.edits.files.keys()];
  const { list, project } = workspace.roots;
  // With nothing open to compare them with, one file stands for its folder.
  const first = (own: Named[]) =>
    [own.find(([name]) => fileKind(name) !== "clutter")].filter((it) => !!it);
  const telling = list.length > 0 ? dropped : [...byTop.values()].flatMap(first);
  for (const arrival of await sortDrop(project, telling, edited)) {
    const own = byTop.get(arrival.name) ?? [];
    const loose = arrival.name === "";
    const name = loose ? some(own.map(([name]) => name)) : arrival.name;
    const open = (await isAgain(workspace, arrival, name)) ? arrival.open : null;
    const root = open ?? arrival.separate;
    const cut = loose ? 0 : arrival.name.length + 1;
    const files = own.map(([name, file]): Named => [(root && `${root}/`) + name.slice(cut), file]);
    deliveries.push({
      root,
      loose,
      files,
      updates: open === null ? undefined : loose ? name : root,
    });
  }
  return deliveries;
}

async function isAgain({ questions }: Workspace, arrival: Arrival, name: string) {
  if (arrival.is !== "unclear") return arrival.is === "again";
  const answer = await questions.ask(
    arrival.name === ""
      ? {
          title: "Are these the same files?",
          text: `Files with the same names are already open: ${name}. Keep both, or update them?`,
          answers: ["Keep both", "Update"],
        }
      : {
          title: "Is this the same one?",
          text: `${arrival.open} is already open, with different files. Keep both, or update it?`,
          answers: ["Keep both", "Update"],
        },
  );
  return answer === "Update";
}

/** The paths whose unsaved edits stay. The user is asked about those that have arrived again. */
export async function editsToKeep(workspace: Workspace, arriving: Named[]): Promise<Set<string>> {
  const { edits, questions } = workspace;
  if (edits.unsaved.length === 0) return new Set();
  const paths = new Map(arriving.map(([name, file]) => [storedPath(name), file]));
  const clashing = edits.unsaved.filter((path) => paths.has(path));
  const changed: string[] = [];
  for (const path of clashing) {
    const blob = paths.get(path)?.blob();
    const bytes = await blob?.then((it) => it.arrayBuffer()).catch(() => undefined);
    if (bytes && !isSame(edits.files.get(path)?.saved, new Uint8Array(bytes))) changed.push(path);
  }
  const news =
    changed.length > 0
      ? `${some(changed.map(fileName))} has changed since you began editing it`
      : `You have opened ${some(clashing.map(fileName))} again`;
  const answer =
    clashing.length > 0 &&
    (await questions.ask({
      title: "Replace your edits?",
      text: `${news}, and your edits are not saved.`,
      answers: ["Keep my edits", "Replace them"],
    }));
  const replaced = answer === "Replace them" ? clashing : [];
  const kept = edits.unsaved.filter((path) => !replaced.includes(path));
  // An image that was copied beside a sprite is not on disk, even once it has been downloaded.
  const images = edits.changed.filter(
    ([path, { isAttached }]) => isAttached && edits.usersOf(path).some((it) => kept.includes(it)),
  );
  return new Set([...kept, ...images.map(([path]) => path)]);
}

/** A file's name, as the store spells it. */
export function storedPath(name: string): string {
  return resolvePath("", name.normalize());
}
