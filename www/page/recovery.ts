// Carries on after a trap in the core, with the same files and edits.

import { effect } from "@preact/signals";
import { fileName } from "../core/paths";
import { restartCore } from "./restart";
import { forgetHistory } from "./state/drafts";
import { project, restartLibrary, selectedPath } from "./state/library";
import { reopenFiles } from "./state/opening";
import { notify } from "./state/status";
import { noteTrap, trap } from "./state/traps";

/** The versions of files that the core was busy with at a trap, and those where it was twice. */
const suspects = new Set<string>();
const culprits = new Set<string>();

export function recoverFromTraps(unmount: () => void, mount: () => void): void {
  addEventListener("error", ({ error }) => noteTrap(error));
  addEventListener("unhandledrejection", ({ reason }) => noteTrap(reason));
  effect(() => {
    const path = trap.value && (trap.value.path ?? selectedPath.peek() ?? "");
    // Whatever was under way gets to fail first.
    if (path !== undefined) setTimeout(() => void recover(path, unmount, mount));
  });
}

async function recover(path: string, unmount: () => void, mount: () => void): Promise<void> {
  const [{ store }, selected] = [project(), selectedPath.peek()];
  const key = store.key(path);
  // With no file to leave out, it would only happen again.
  if (culprits.has(key)) return notify("Spritescope has failed. Save your edits, and reload.");
  (suspects.has(key) ? culprits : suspects).add(key);
  restartCore(unmount);
  trap.value = undefined;
  forgetHistory();
  restartLibrary();
  mount();
  await reopenFiles((each) => !culprits.has(store.key(each)), selected);
  notify(
    path && culprits.has(key)
      ? `Spritescope fails on ${fileName(path)}, so that has been left out. Your edits are kept.`
      : "Spritescope failed and has started again. Your edits are kept, but cannot be undone.",
  );
}
