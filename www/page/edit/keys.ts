// The shortcuts for undo, redo and save, and the arrow keys as nudges.

import { editor, workspace } from "../workspace";

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const EDIT_SHORTCUTS = [
  { shown: ["Ctrl", "Z"], does: "Undo" },
  { shown: ["Ctrl", "Y"], does: "Redo" },
  { shown: ["Ctrl", "S"], does: "Save" },
];

/** Returns what undoes this. */
export function listenToEditKeys(): () => void {
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}

function onKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // On a layout without Latin letters, shortcuts go by the key's place.
  const key = (/^[a-z]$/i.test(event.key) ? event.key : event.code.slice(3)).toLowerCase();
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  const hasOwnUndo = target.closest(
    "dialog, :is(input, textarea):not(.edit *, .drawing *, [type=range])",
  );
  if (key === "s") {
    void workspace.saver.save();
  } else if ((key === "z" || key === "y") && !hasOwnUndo) {
    editor.step(key === "y" || event.shiftKey ? "redo" : "undo");
  } else {
    return;
  }
  event.preventDefault();
}

/** A key listener that gives steps of 1, or with Shift of 10. */
export function onArrows(nudge: (by: [number, number]) => void) {
  return (event: KeyboardEvent) => {
    const way = ARROWS[event.key];
    if (!way || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    const size = event.shiftKey ? 10 : 1;
    nudge([way[0] * size, way[1] * size]);
  };
}
