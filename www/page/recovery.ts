// Carries on after a trap in the core, with the same files and edits.

import { fileName } from "../core/paths";
import { restartCore } from "./restart";
import { edits, library, status, workspace } from "./workspace";
import { noteTrap, onTrap } from "./workspace/traps";

/** The versions of files that the core was busy with at a trap, and those where it was twice. */
const suspects = new Set<string>();
const culprits = new Set<string>();
/** One trap leads to others, so only the first is acted on. */
let hasTrapped = false;

export function recoverFromTraps(unmount: () => void, mount: () => void): void {
  addEventListener("error", ({ error }) => noteTrap(error));
  addEventListener("unhandledrejection", ({ reason }) => noteTrap(reason));
  onTrap((path = library.selected?.path ?? "") => {
    if (hasTrapped) return;
    hasTrapped = true;
    // Whatever was under way gets to fail first.
    setTimeout(() => void recover(path, unmount, mount));
  });
}

async function recover(path: string, unmount: () => void, mount: () => void): Promise<void> {
  const { store } = library.project;
  const key = store.key(path);
  // With no file to leave out, it would only happen again.
  if (culprits.has(key)) return status.warn("Spritescope has failed. Save your edits, and reload.");
  (suspects.has(key) ? culprits : suspects).add(key);
  restartCore(unmount);
  hasTrapped = false;
  edits.forgetHistory();
  library.restart((each) => !culprits.has(store.key(each)));
  mount();
  await workspace.opener.relist({ isCareful: true });
  status.warn(
    path && culprits.has(key)
      ? `Spritescope fails on ${fileName(path)}, so that has been left out. Your edits are kept.`
      : "Spritescope failed and has started again. Your edits are kept, but cannot be undone.",
  );
}
