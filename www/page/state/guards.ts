// Asks before unsaved edits are lost.

import { resolvePath } from "#wasm";
import { fileName } from "../../core/paths";
import { some } from "../words";
import { ask } from "./asking";
import { drafts, forgetEdits, unsaved } from "./drafts";
import { close, closeAll, type Item, items } from "./library";

addEventListener("beforeunload", (event) => {
  if (unsaved.peek().length > 0) event.preventDefault();
});

/** Which of the arriving files to leave out, so as to keep the edits that they would replace. */
export async function toKeep(names: string[]): Promise<Set<string>> {
  const changed = new Set(unsaved.peek());
  if (changed.size === 0) return new Set();
  const clashing = names.filter((name) => changed.has(resolvePath("", name.normalize())));
  if (clashing.length === 0) return new Set();
  const answer = await ask({
    title: "Replace your edits?",
    text: `Another version of ${some(clashing.map(fileName))} has arrived, and your edits are not saved.`,
    answers: ["Keep my edits", "Replace them"],
  });
  return new Set(answer === "Keep my edits" ? clashing : []);
}

/** Closes one sprite or all, once the user has agreed to lose what is unsaved. */
export async function closeAsking(item?: Item): Promise<void> {
  const others = items.peek().filter(({ path }) => item && path !== item.path);
  const isShared = (path: string) => others.some(({ summary }) => summary.texts.includes(path));
  const closes = (path: string) =>
    !item ||
    others.length === 0 ||
    path === item.path ||
    (item.summary.texts.includes(path) && !isShared(path));
  const lost = unsaved.peek().filter(closes);
  if (lost.length > 0) {
    const answer = await ask({
      title: "Close without saving?",
      text: `Your edits to ${some(lost.map(fileName))} are not saved.`,
      answers: ["Keep editing", "Close anyway"],
    });
    if (answer === "Keep editing") return;
  }
  [...drafts.peek().keys()].filter(closes).forEach(forgetEdits);
  if (!item) return closeAll();
  close(items.peek().find(({ path }) => path === item.path) ?? item);
}
