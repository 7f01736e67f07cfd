// Lets the browser's Back button step from a sprite to its mod's overview, and to the first screen.

import { effect } from "@preact/signals";
import { layout, library, workspace } from "./workspace";
import { inBackground } from "./workspace/traps";

type Screen = { kind: "welcome" } | { kind: "overview" | "file"; path: string };

/** A history entry holds only a key into this, so that no file's name is stored by the browser. */
const screens = new Map<unknown, Screen>();

function shown(): Screen {
  const [file, root] = [library.selected?.path, library.overview];
  if (layout.showsSamples) return { kind: "welcome" };
  if (file !== undefined) return { kind: "file", path: file };
  return root === undefined ? { kind: "welcome" } : { kind: "overview", path: root };
}

async function show(screen: Screen): Promise<void> {
  if (screen.kind === "welcome") {
    workspace.typing.commit();
    layout.set({ showsSamples: library.isShowing });
  } else if (screen.kind === "file") {
    if (await workspace.select(screen.path)) layout.set({ showsSamples: false });
  } else if (library.reviews.mods.some(({ path }) => path === screen.path)) {
    workspace.showOverview(screen.path);
  }
}

/** Going from one sprite to another adds no entry. Returns what stops this. */
export function followHistory(): () => void {
  let isMoving = false;
  const record = (screen: Screen) => {
    const last = screens.get(history.state);
    if (last?.kind !== screen.kind) {
      history[last ? "pushState" : "replaceState"](Math.random(), "");
    }
    screens.set(history.state, screen);
  };
  const onPopState = () => {
    const screen = screens.get(history.state);
    if (!screen) return;
    isMoving = true;
    const settle = () => {
      isMoving = false;
      // What the entry named may have been closed since.
      screens.set(history.state, shown());
    };
    inBackground(show(screen).finally(settle));
  };
  addEventListener("popstate", onPopState);
  const stop = effect(() => {
    const screen = shown();
    if (!isMoving) record(screen);
  });
  return () => (stop(), removeEventListener("popstate", onPopState));
}
