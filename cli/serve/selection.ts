// Picks the sprites, the images, and the files that they use out of all that a scan found.
// It goes by content, since a name says little: a text file may be a sprite or a list of passwords.

import { Catalogue, fileKind, isImage } from "#wasm";
import { readPending } from "../../www/core/catalogue";
import { Project } from "../../www/core/project";
import { GivenStore, type StoredFile } from "../../www/core/store";
import type { Offered } from "./mod";

const START_BYTES = 32;
/** These tell the page enough just by being there, so they are sent empty. */
const MARKER = /\/(pack|_polymod_meta)\.json$|\.satc$/i;
const EMPTY = { size: 0, blob: () => Promise.resolve(new Blob()) };

interface Known {
  file: Offered;
  /** Its path in the project. */
  path: string;
  isImage: boolean;
}

/** It keeps what it knows from scan to scan, and reads only what a change bears on. */
export class Selection {
  readonly #project = new Project(new GivenStore());
  readonly #catalogue: Catalogue;
  /** By the name that the page is given. */
  readonly #known = new Map<string, Known>();
  /** The paths that the catalogue lists as sprites, and whether each has an animation. */
  readonly #sprites = new Map<string, boolean>();
  /** A file stays offered while it is half saved, until it is deleted or leads elsewhere. */
  readonly #offered = new Set<string>();

  /** Every name will start with one of `roots`. */
  constructor(roots: string[]) {
    this.#project.files.followReferences();
    this.#catalogue = new Catalogue(this.#project.files);
    for (const root of roots) this.#project.files.putRoot(root.normalize(), [], false, []);
  }

  async of(found: Map<string, Offered>): Promise<Map<string, Offered>> {
    if (await this.#update(found)) {
      await this.#read();
      this.#choose();
    }
    const chosen = new Map<string, Offered>();
    for (const [name, file] of found) {
      if (this.#offered.has(name)) chosen.set(name, file);
      else if (MARKER.test(name)) chosen.set(name, { ...file, ...EMPTY });
    }
    return chosen;
  }

  /** Tells the project what is new, changed or gone, and gives whether anything was. */
  async #update(found: Map<string, Offered>): Promise<boolean> {
    const { store, files } = this.#project;
    let isChanged = false;
    for (const [name, { file, path }] of this.#known) {
      if (found.get(name)?.real === file.real) continue;
      this.#known.delete(name);
      this.#offered.delete(name);
      store.delete(path);
      files.remove(path);
      isChanged = true;
    }
    // The catalogue must see a file go, or it would take the next of that name for the same.
    if (isChanged) this.#catalogue.pending();
    for (const [name, file] of found) {
      if (this.#known.get(name)?.file.version === file.version) continue;
      const path = store.put(name, file);
      if (path === undefined) continue;
      files.add(path);
      // Unpacking every image of a zip would take too long, and a zip holds no links.
      const isImage = fileKind(path) === "image" && (file.isZipped ?? (await holdsImage(file)));
      this.#known.set(name, { file, path, isImage });
      isChanged = true;
    }
    return isChanged;
  }

  async #read(): Promise<void> {
    const catalogue = this.#catalogue;
    for await (const { path } of readPending(this.#project, catalogue)) catalogue.release(path);
    const { changed, removed } = catalogue.takeChanges();
    for (const path of removed) this.#sprites.delete(path);
    for (const { path, kind, animations } of changed) {
      if (kind !== "image") this.#sprites.set(path, animations.length > 0);
    }
  }

  #choose(): void {
    // A broken file is listed by its name, which a link may have only borrowed.
    const isSprite = ({ file, path }: Known) =>
      file.isDisguised ? this.#sprites.get(path) : this.#sprites.has(path);
    const sprites = [...this.#known.values()].filter(isSprite);
    const used = new Set(sprites.flatMap(({ path }) => this.#catalogue.uses(path)));
    for (const path of this.#catalogue.informants()) used.add(path);
    for (const [name, known] of this.#known) {
      const isUsed = used.has(known.path) && !known.file.isDisguised;
      if (known.isImage || isSprite(known) || isUsed) this.#offered.add(name);
    }
  }
}

export async function holdsImage(file: StoredFile): Promise<boolean> {
  try {
    const start = (await file.blob(START_BYTES)).slice(0, START_BYTES);
    return isImage(new Uint8Array(await start.arrayBuffer()));
  } catch {
    return false;
  }
}
