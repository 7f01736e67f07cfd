// Follows the files that `spritescope serve` offers.

import { oneAtATime } from "../core/queue";
import { bodyOf, unlessStalled } from "../core/stall";
import type { Named } from "../core/store";
import { library, roots, status, workspace } from "./workspace";
import { storedPath } from "./workspace/arrivals";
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

/** The root of all that is served. */
export const SERVED_ROOT = "served";
/** For each served file, whether any version of it has been downloaded. */
export const downloaded = new Map<string, boolean>();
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
    const before = this.#taken;
    const served = [...this.#served.values()];
    const gone = new Set([...before.keys()].filter((path) => !this.#served.has(path)).map(stored));
    // A file that the user has closed stays closed.
    const open = new Set(roots.project.store.paths());
    const changed = served.filter(({ path, version }) =>
      before.has(path) ? before.get(path) !== version && open.has(stored(path)) : true,
    );
    this.#taken = new Map(served.map(({ path, version }) => [path, version]));
    if (served.length === 0 && before.size === 0) status.warn("No sprite has been saved here yet.");
    if (changed.length + gone.size === 0) return;

    for (const asset of changed.filter(({ asset }) => asset)) roots.addAsset(...this.#named(asset));
    const files = changed.filter(({ asset }) => !asset).map((file) => this.#named(file));
    const replaced = new Set(files.map(([path]) => path));
    const keep = roots.project.store
      .paths()
      .filter((path) => !gone.has(path) && !replaced.has(path));
    const stays = library.isShowing || files.length === 0;
    await workspace.opener.deliver([{ root: SERVED_ROOT, loose: false, files, keep }], { stays });
  }

  /** A file that is fetched only when it is read. */
  #named({ path, size }: Served): Named {
    const url = new URL(`files/${path.split("/").map(encodeURIComponent).join("/")}`, this.#base);
    if (!downloaded.has(stored(path))) downloaded.set(stored(path), false);
    const blob = async () => {
      const response = await unlessStalled(fetch(url));
      if (!response.ok) throw new Error(await response.text());
      downloaded.set(stored(path), true);
      return bodyOf(response);
    };
    return [stored(path), { size, blob }];
  }
}

/** A served path, as the library spells it. */
function stored(path: string): string {
  return storedPath(`${SERVED_ROOT}/${path}`);
}
