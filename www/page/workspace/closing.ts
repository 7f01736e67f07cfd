// Closes a sprite, a root or everything, and asks before unsaved edits are lost.

import { fileName } from "../../core/paths";
import { some } from "../words";
import type { Workspace } from "./workspace";

/** Closes a sprite, and the files that no other uses. */
export async function closeSprite(workspace: Workspace, path: string): Promise<void> {
  const { library, roots } = workspace;
  await library.catchUp();
  const freed = roots.catalogue.freedBy(path);
  if (!(await giveUpEdits(workspace, (file) => freed.includes(file)))) return;
  roots.remove(freed);
  await tidy(workspace);
}

export async function closeRoot(workspace: Workspace, root: string): Promise<void> {
  const { roots } = workspace;
  if (!(await giveUpEdits(workspace, (file) => roots.project.files.rootOf(file) === root))) return;
  roots.close(root);
  await tidy(workspace);
}

export async function closeAll(workspace: Workspace): Promise<void> {
  const { layout, library, status } = workspace;
  if (!(await giveUpEdits(workspace, () => true))) return;
  status.progress?.cancel?.();
  status.clear();
  layout.set({ search: "", unfolded: new Map(), showsGrid: false, showsSamples: false });
  layout.set({ showsOnlyProblems: false, overviewTab: "Sprites" });
  library.closeAll();
}

/** Once no sprite is left, only the game's own files are worth keeping. */
async function tidy(workspace: Workspace): Promise<void> {
  const { edits, library, opener, roots } = workspace;
  await opener.relist();
  const isUsed = library.entries.size > 0 || library.isShowing || edits.unsaved.length > 0;
  if (!isUsed && !roots.list.some(({ isGame }) => isGame)) await closeAll(workspace);
}

/** Forgets the edits of the files that close, if the user agrees, and says whether they did. */
async function giveUpEdits(workspace: Workspace, closes: (path: string) => boolean) {
  const { edits, questions, typing } = workspace;
  typing.commit();
  const lost = edits.unsaved.filter(closes);
  if (lost.length > 0) {
    const answer = await questions.ask({
      title: "Close without saving?",
      text: `Your edits to ${some(lost.map(fileName))} are not saved.`,
      answers: ["Keep editing", "Close anyway"],
    });
    if (answer === "Keep editing") return false;
  }
  for (const path of [...edits.files.keys()].filter(closes)) edits.forget(path);
  return true;
}
