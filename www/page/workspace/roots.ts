// The open files, in their roots: each dropped folder, zip or link, and the loose files.

import { Catalogue, fileKind, forgetBitmaps, type RootInfo } from "#wasm";
import { signal } from "@preact/signals";
import { Project } from "../../core/project";
import { GivenStore, type Named } from "../../core/store";
import { runScript } from "../lua/runner";
import { forgetPlace, notePlace } from "../handles";
import type { Bytes, FileHost } from "./edited-files";

export interface PutOptions {
  /** Its files came one by one, so it loses none. */
  loose: boolean;
  /** The paths to leave as they are, whether or not they are among the new files. */
  keep: string[];
}

export class Roots implements FileHost {
  readonly #list = signal<RootInfo[]>([]);
  readonly #accepted = signal<ReadonlyMap<string, string>>(new Map());
  readonly #assets = new Set<string>();
  #core: { project: Project<GivenStore>; catalogue: Catalogue } | undefined;

  get project(): Project<GivenStore> {
    return (this.#core ??= start(new GivenStore())).project;
  }

  get catalogue(): Catalogue {
    return (this.#core ??= start(new GivenStore())).catalogue;
  }

  get list(): readonly RootInfo[] {
    return this.#list.value;
  }

  /** The files that the user chose in place of missing ones, by the missing path. */
  get accepted(): ReadonlyMap<string, string> {
    return this.#accepted.value;
  }

  /** Whether a project is still the one in use. Closing all, or a restart, replaces it. */
  isCurrent(project: Project): boolean {
    return project === this.#core?.project;
  }

  /** Ends work that began on a project which is no longer in use. */
  throwIfClosed(project: Project): void {
    if (!this.isCurrent(project)) throw new DOMException("the files were closed", "AbortError");
  }

  /** Whether a file came without a folder. */
  isLoose(path: string): boolean {
    return this.list.some((root) => root.loose && root.path === this.project.files.rootOf(path));
  }

  /** Stores a file, which the next `put` of its root opens. Gives its path, unless it is clutter. */
  store(...[name, file]: Named): string | undefined {
    const path = this.project.store.put(name, file);
    if (path !== undefined) notePlace(path, file);
    return path;
  }

  /** Opens a root of stored files, or brings it up to date. Gives the paths that it has lost. */
  put(root: string, paths: string[], { loose, keep }: PutOptions): string[] {
    return this.#forget(this.project.files.putRoot(root, paths, loose, keep));
  }

  /** Adds one of the game's own files, which supplies sprites and is not listed. */
  addAsset(...named: Named): void {
    const path = this.store(...named);
    if (path === undefined) return;
    this.#assets.add(path);
    this.project.files.remove(path);
    this.project.files.addAsset(path);
  }

  remove(paths: string[]): void {
    for (const path of paths) this.project.files.remove(path);
    this.#forget(paths);
  }

  /** Gives the paths of its files. */
  close(root: string): string[] {
    return this.#forget(this.project.files.closeRoot(root));
  }

  setGame(root: string, isGame: boolean): void {
    this.project.files.setGame(root, isGame);
    this.#relist();
  }

  /** Uses `found` in place of the missing file `wanted`. Undefined takes that back. */
  accept(wanted: string, found: string | undefined): void {
    const accepted = new Map(this.accepted);
    if (found === undefined) accepted.delete(wanted);
    else accepted.set(wanted, found);
    this.project.files.accept(wanted, found);
    this.#accepted.value = accepted;
  }

  bytesOf(path: string): Bytes | undefined {
    return this.project.files.bytes(path);
  }

  write(path: string, bytes: Bytes): void {
    const isNew = !this.project.store.key(path);
    // Making a blob takes milliseconds, and what is typed is seldom read as one.
    this.project.store.put(path, { size: 0, blob: () => Promise.resolve(new Blob([bytes])) });
    if (fileKind(path) === "image") this.project.files.add(path);
    else this.project.setText(path, bytes);
    if (isNew) this.#relist();
  }

  closeAll(): void {
    this.#core?.project.store.paths().forEach(forgetPlace);
    this.#free();
    this.#assets.clear();
    [this.#list.value, this.#accepted.value] = [[], new Map()];
    forgetBitmaps();
  }

  /** Gives the stored files that are `wanted` to a new instance of the core. */
  restart(wanted: (path: string) => boolean): void {
    const { store } = this.project;
    this.#free();
    this.#core = start(store);
    const { files } = this.project;
    const paths = store.paths().filter(wanted);
    for (const path of paths) files[this.#assets.has(path) ? "addAsset" : "add"](path);
    for (const { path, loose, isGame } of this.list) {
      files.putRoot(path, [], loose, paths);
      if (isGame) files.setGame(path, true);
    }
    for (const [wanted, found] of this.accepted) files.accept(wanted, found);
    this.#relist();
  }

  /** Lets go of files that the core no longer has. */
  #forget(paths: string[]): string[] {
    for (const path of paths) {
      this.project.store.delete(path);
      this.#assets.delete(path);
      forgetPlace(path);
    }
    const gone = new Set(paths);
    for (const [wanted, found] of this.accepted)
      if (gone.has(found)) this.accept(wanted, undefined);
    this.#relist();
    return paths;
  }

  #relist(): void {
    this.#list.value = this.project.files.roots();
  }

  #free(): void {
    this.#core?.catalogue.free();
    this.#core?.project.free();
    this.#core = undefined;
  }
}

function start(store: GivenStore) {
  const project: Project<GivenStore> = new Project(store, (path) => runScript(project.files, path));
  project.files.deferScripts();
  project.files.followReferences();
  return { project, catalogue: new Catalogue(project.files) };
}
