// Closes sprites, and asks before unsaved edits are lost.

import { fileName } from "../../core/paths";
import { some } from "../words";
import type { OpenSprite } from "./sprite";
import type { Workspace } from "./workspace";

/** Without a sprite, it closes all. */
export async function close(workspace: Workspace, sprite?: OpenSprite): Promise<void> {
  const { edits, layout, library, questions, status } = workspace;
  const others = library.sprites.filter((other) => sprite && other !== sprite);
  const isShared = (path: string) => others.some(({ summary }) => summary.texts.includes(path));
  const closes = (path: string) =>
    !sprite ||
    others.length === 0 ||
    path === sprite.path ||
    (sprite.summary.texts.includes(path) && !isShared(path));
  const lost = edits.unsaved.filter(closes);
  if (lost.length > 0) {
    const answer = await questions.ask({
      title: "Close without saving?",
      text: `Your edits to ${some(lost.map(fileName))} are not saved.`,
      answers: ["Keep editing", "Close anyway"],
    });
    if (answer === "Keep editing") return;
  }
  for (const path of [...edits.files.keys()].filter(closes)) edits.forget(path);
  if (sprite && others.length > 0) {
    status.clear(({ about }) => about === sprite.path);
    return library.close(sprite);
  }
  status.progress?.cancel?.();
  status.clear();
  layout.set({ search: "", showsGrid: false, showsSamples: false });
  library.closeAll();
}
