// Follows the files that `spritescope serve` offers.

import { resolvePath } from "#wasm";
import { oneAtATime } from "../core/queue";
import { bodyOf, unlessStalled } from "../core/stall";
import type { Named } from "../core/store";
import { edits, library, status, workspace } from "./workspace";
import { inBackground } from "./workspace/traps";

interface Served {
  path: string;
  size: number;
  version: string;
  /** It supplies images to sprites, and is not listed itself. */
  asset: boolean;
}

/** One message from the server. Without `removed`, `files` is everything that it offers. */
export interface Change {
  files: Served[];
  removed?: string[];
}

const STOPPED =
  "The server has stopped, so saves are no longer shown. Run spritescope serve again.";

/** Says whether there is a server to follow. A static host's page lacks its mark. */
export function followServer(): boolean {
  const mark = document.querySelector<HTMLMetaElement>('meta[name="spritescope-live"]');
  if (!mark) return false;
  const follower = new Follower(new URL(mark.content, document.baseURI));
  // A browser allows six connections to a server, so a tab out of sight gives its one up.
  document.addEventListener("visibilitychange", () => follower.connect(!document.hidden));
  follower.connect(true);
  return true;
}

class Follower {
  readonly #base: URL;
  /** What the server offers now, and the version of each file that the page was last given. */
  readonly #served = new Map<string, Served>();
  #taken = new Map<string, string>();
  #events: EventSource | undefined;
  readonly #enqueue = oneAtATime();

  constructor(base: URL) {
    this.#base = base;
  }

  connect(wanted: boolean): void {
    this.#events?.close();
    if (!wanted) return;
    this.#events = new EventSource(new URL("changes", this.#base));
    this.#events.onerror = () => status.warn(STOPPED);
    this.#events.onmessage = ({ data }: MessageEvent<string>) => {
      const { files, removed } = JSON.parse(data) as Change;
      status.dismiss(STOPPED);
      if (!removed) this.#served.clear();
      for (const path of removed ?? []) this.#served.delete(path);
      for (const file of files) this.#served.set(file.path, file);
      // Saves that come during an update are all taken by the next.
      inBackground(this.#enqueue(() => this.#update()));
    };
  }

  async #update(): Promise<void> {
    const [before, { store, files }] = [this.#taken, library.project];
    const served = [...this.#served.values()];
    const gone = [...before.keys()].filter((path) => !this.#served.has(path)).map(stored);
    const removed = gone.filter((path) => !edits.unsaved.includes(path));
    // A file that the user has closed stays closed.
    const open = new Set(store.paths());
    const changed = served.filter(({ path, version }) =>
      before.has(path) ? before.get(path) !== version && open.has(stored(path)) : true,
    );
    this.#taken = new Map(served.map(({ path, version }) => [path, version]));
    if (served.length === 0 && before.size === 0) status.warn("No sprite has been saved here yet.");
    if (changed.length + removed.length === 0) return;

    for (const path of removed) {
      edits.forget(path);
      store.delete(path);
      files.remove(path);
    }
    library.update([], removed);
    for (const asset of changed.filter(({ asset }) => asset)) {
      const path = store.put(...this.#named(asset));
      if (path === undefined) continue;
      files.remove(path);
      files.addAsset(path);
    }
    const incoming = changed.filter(({ asset }) => !asset).map((file) => this.#named(file));
    const stays = library.selected !== undefined;
    if (stays || incoming.length > 0) await workspace.opener.open(incoming, { stays });
  }

  /** A file that is fetched only when it is read. */
  #named({ path, size }: Served): Named {
    const url = new URL(`files/${path.split("/").map(encodeURIComponent).join("/")}`, this.#base);
    const blob = async () => {
      const response = await unlessStalled(fetch(url));
      if (!response.ok) throw new Error(await response.text());
      return bodyOf(response);
    };
    return [path, { size, blob }];
  }
}

/** A served path, as the library spells it. */
function stored(path: string): string {
  return resolvePath("", path.normalize());
}
