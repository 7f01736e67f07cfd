import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { reasonOf } from "../../core/errors";
import { library } from "../workspace";

const screens = signal<typeof import("./screens")>();
const fault = signal("");

/** A folder may be a mod, so this is called as soon as one is opened. */
export function loadModScreens(): void {
  import("./screens").then(
    (loaded) => (screens.value = loaded),
    (error: unknown) => (fault.value = reasonOf(error)),
  );
}

/** The screens that only a mod has: its overview, or the selected document. */
export function ModScreen() {
  useEffect(loadModScreens, []);
  if (!screens.value) {
    return fault.value ? <p class="empty">The overview could not be loaded: {fault}</p> : null;
  }
  const { DocumentScreen, Overview } = screens.value;
  const { selected, overview } = library;
  if (selected) return <DocumentScreen key={selected.path} file={selected} />;
  const root = library.reviews.mods.find(({ path }) => path === overview);
  return root ? <Overview key={root.path} root={root} /> : null;
}
