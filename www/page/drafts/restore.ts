// Puts a draft back among the open files.

import { fileName, folderOf } from "../../core/paths";
import { fromBlob, type Named } from "../../core/store";
import { groupBy } from "../group";
import { Dropped, notePlace, onDisk, placeBeside } from "../handles";
import { edits, layout, library, roots, status, workspace } from "../workspace";
import { isSame } from "../workspace/edited-files";
import type { Draft, StoredFile } from "./format";
import { rootIds, storedBytes } from "./origins";

/** How many of a root's files are compared, to tell it from another of its name. */
const COMPARED = 8;
const SEPARATELY = "Open separately";

/** By root id, so that the user is asked for each folder only once. */
const folders = new Map<string, Dropped | undefined>();

/** Where a draft goes. */
export interface Home {
  path: string;
  root: string;
  /** Gives the path that another of its files has there. */
  move(path: string): string;
}

/** Finds the open file or root that a draft belongs to, or names a new one. Nothing if cancelled. */
export async function homeOf(draft: Draft, needed: StoredFile[]): Promise<Home | undefined> {
  const within = (root: string, path?: string): Home => {
    const move = (other: string) =>
      other === draft.path && path !== undefined ? path : moved(other, draft, needed, root);
    return { root, path: move(draft.path), move };
  };
  const own = [...rootIds].find(([, id]) => id === draft.root.id)?.[0];
  const twin = twinOf(draft, own);
  if (twin === undefined) {
    return within(own ?? ((await canJoin(draft, needed)) ? draft.root.path : unusedRoot(draft)));
  }
  const doubt = await doubtAbout(draft, twin, twin === draft.path || own !== undefined);
  const answer =
    doubt &&
    (await workspace.questions.ask({ ...doubt, answers: ["Cancel", SEPARATELY, "Use my draft"] }));
  if (answer === "Cancel") return undefined;
  if (answer !== SEPARATELY) return within(roots.project.files.rootOf(twin), twin);
  return within(isOpen(draft.root.path) ? unusedRoot(draft) : draft.root.path);
}

/** Opens the files that a draft needs and that are not open, its own original among them. */
export async function openFiles(draft: Draft, needed: StoredFile[], home: Home): Promise<void> {
  const { store } = roots.project;
  const originals = [draft, ...(draft.companions ?? [])].flatMap((file) =>
    file.original ? { ...file, bytes: file.original } : [],
  );
  const all = [
    ...originals,
    ...needed.filter((it) => !originals.some(({ path }) => path === it.path)),
  ];
  const rootOf = ({ root }: StoredFile) => (root.path === draft.root.path ? home.root : root.path);
  // A folder that was dropped since is newer, so what it lacks is really missing.
  const isWanted = (file: StoredFile) =>
    !store.key(home.move(file.path)) &&
    (!isOpen(rootOf(file)) || file.root.loose || rootIds.get(rootOf(file)) === file.root.id);
  const groups = groupBy(all.filter(isWanted), rootOf);
  if (!isOpen(home.root) && !groups.has(home.root)) groups.set(home.root, []);
  const news = [...groups].filter(([root]) => !isOpen(root));
  const deliveries = [...groups].map(([root, files]) => ({
    root,
    loose: roots.list.find(({ path }) => path === root)?.loose ?? (files[0] ?? draft).root.loose,
    files: files.map((file): Named => [home.move(file.path), placed(file)]),
    keep: store.paths(),
  }));
  if (deliveries.length > 0) await workspace.opener.deliver(deliveries, { stays: true });
  for (const [root, [file = draft]] of news) {
    if (file.root.isGame && root !== home.root) await workspace.setGame(root, true);
  }
  if (store.key(home.path) && !roots.bytesOf(home.path)) {
    await roots.project.supply([{ kind: "text", path: home.path }]);
  }
  if (draft.original && !roots.bytesOf(home.path)) throw new Error("its file could not be opened");
  for (const [root, [file = draft]] of news) rootIds.set(root, file.root.id);
}

/** Makes the draft's edits, as one step that can be undone. */
export async function apply(draft: Draft, home: Home): Promise<void> {
  const { store } = roots.project;
  const files = await Promise.all(
    [draft, ...(draft.companions ?? [])].map(async (file) => {
      const path = companionPath(file.path, draft, home.path) ?? home.move(file.path);
      return { file, path, before: edits.files.get(path)?.bytes ?? (await storedBytes(path)) };
    }),
  );
  for (const { file, path } of files.filter(({ before }) => !before)) {
    edits.create(path, file.bytes, path === home.path ? undefined : home.path);
    notePlace(path, placed(file));
  }
  edits.changeTogether(
    files.flatMap(({ file, path, before }) => (before ? { path, before, after: file.bytes } : [])),
  );
  for (const image of draft.attached) {
    const path = home.path.replace(/[^/]*$/, () => fileName(image.path));
    if (store.key(path)) continue;
    edits.attach(path, image.bytes);
    placeBeside(path, fileName(path), home.path);
  }
}

export async function show(draft: Draft, home: Home): Promise<void> {
  await library.refresh(home.path, { keepsLastGood: true });
  await library.catchUp({ keepsLastGood: true });
  const paths = [home.move(draft.sprite), library.userOf(home.path) ?? home.path];
  const sprite = paths.find((path) => library.entries.has(path) || library.at(path));
  const name = fileName(home.path);
  if (sprite === undefined) library.admitDocument(home.path);
  if (!(await workspace.select(sprite ?? home.path)) && sprite === undefined) {
    return status.warn(`${name} is back, but cannot be read as a sprite. Save gives you its text.`);
  }
  layout.set({ showsSamples: false, tab: library.selected?.breakage ? "Source" : "Edit" });
  status.done(`Restored ${name}.`);
}

/** Where a file from the draft's own folder goes, once the draft is at `home`. */
function companionPath(path: string, draft: Draft, home: string): string | undefined {
  if (path === draft.path) return home;
  return folderOf(path) === folderOf(draft.path)
    ? joined(folderOf(home), fileName(path))
    : undefined;
}

/** The open file that the draft may be of. One that came alone is known only by its name. */
function twinOf(draft: Draft, ownRoot: string | undefined): string | undefined {
  const { store, files } = roots.project;
  const inner = inside(draft.path, draft.root.path);
  const expected = joined(ownRoot ?? draft.root.path, inner);
  if (store.key(expected)) return expected;
  if (ownRoot !== undefined || !draft.original) return undefined;
  const unnumbered = (root: string) => root.replace(/ \(\d+\)$/, "");
  const namesakes = store.paths().filter((path) => {
    if (fileName(path) !== fileName(draft.path)) return false;
    const root = files.rootOf(path);
    if (draft.root.loose || roots.list.some((it) => it.path === root && it.loose)) return true;
    return unnumbered(root) === unnumbered(draft.root.path) && inside(path, root) === inner;
  });
  return namesakes.length === 1 ? namesakes[0] : undefined;
}

async function doubtAbout(draft: Draft, twin: string, isCertain: boolean) {
  const name = fileName(twin);
  const stored = await storedBytes(twin);
  const replaces = "Your draft would take its place, and Undo would bring it back.";
  for (const { path, original, bytes } of isCertain ? (draft.companions ?? []) : []) {
    const open = await storedBytes(companionPath(path, draft, twin) ?? path);
    if (!open || isSame(bytes, open) || isSame(original ?? undefined, open)) continue;
    const text = `${fileName(path)} has changed since you made this draft. ${replaces}`;
    return { title: "The original has changed", text };
  }
  if (isCertain && isSame(edits.files.get(twin)?.bytes ?? stored, draft.bytes)) return undefined;
  if (edits.unsaved.includes(twin)) {
    return { title: "Replace your edits?", text: `${name} has other unsaved edits. ${replaces}` };
  } else if (!isCertain || !draft.original) {
    return { title: "Is this the same file?", text: `${twin} is open. ${replaces}` };
  } else if (!isSame(stored, draft.original)) {
    const text = `${name} has changed since you made this draft. ${replaces}`;
    return { title: "The original has changed", text };
  }
  return undefined;
}

/** Whether the draft's root is free, or is open with the same files. */
async function canJoin(draft: Draft, needed: StoredFile[]): Promise<boolean> {
  if (!isOpen(draft.root.path)) return true;
  const shared = needed.filter(
    ({ root, path }) => root.path === draft.root.path && roots.project.store.key(path),
  );
  for (const { path, bytes } of shared.slice(0, COMPARED)) {
    if (!isSame(await storedBytes(path), bytes)) return false;
  }
  // A folder that has lost the file is no place for its original.
  return draft.root.loose || (shared.length > 0 && !draft.original);
}

function unusedRoot({ root }: Draft): string {
  const name = root.path.replace(/ \(\d+\)$/, "") || "files";
  let number = 2;
  while (isOpen(`${name} (${number})`)) number += 1;
  return `${name} (${number})`;
}

function isOpen(root: string): boolean {
  return roots.list.some(({ path }) => path.toLowerCase() === root.toLowerCase());
}

/** The path of one of a draft's files, once the draft's root is called `root`. */
function moved(path: string, draft: Draft, needed: StoredFile[], root: string): string {
  const from = needed.find((file) => file.path === path)?.root ?? draft.root;
  return from.path === draft.root.path ? joined(root, inside(path, from.path)) : path;
}

function inside(path: string, root: string): string {
  return root ? path.slice(root.length + 1) : path;
}

function joined(root: string, inner: string): string {
  return root ? `${root}/${inner}` : inner;
}

/** A file that can be saved in place again, once the user has chosen its folder. */
function placed({ root, place, bytes }: StoredFile) {
  const file = fromBlob(new Blob([bytes]));
  if (place === null) return file;
  if (!folders.has(root.id)) folders.set(root.id, Dropped.folder(place.split("/")[0] ?? ""));
  return onDisk(file, folders.get(root.id), place);
}
