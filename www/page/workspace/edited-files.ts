// The files that were edited or made here, and the one history of all edits.

import { EditHistory, fileKind } from "#wasm";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { batch, computed, signal } from "@preact/signals";
import { fileName } from "../../core/paths";

export type Bytes = Uint8Array<ArrayBuffer>;
export type Direction = "undo" | "redo";

export interface EditedFile {
  /** Its bytes as it was opened or last saved. A new file has none. */
  readonly saved: Bytes | undefined;
  readonly bytes: Bytes;
  /** Its bytes as they were last downloaded, in place of being written where it is. */
  readonly copied?: Bytes;
  /** Whether it is an image that was copied beside a sprite. It is saved only if that uses it. */
  readonly isAttached?: boolean;
  /** The definition that it was made or changed with, whose draft holds it too. */
  readonly owner?: string;
}

/** One file's part in a change to several. */
export interface FileChange {
  path: string;
  before: Bytes;
  after: Bytes;
}

/** A change to several files is one step of the history, under this mark and a number. */
const JOINT = "\0";
const [UNDONE, DONE] = [Uint8Array.of(0), Uint8Array.of(1)];

/** Where the edited bytes go, so that sprites are read from them. */
export interface FileHost {
  bytesOf(path: string): Bytes | undefined;
  write(path: string, bytes: Bytes): void;
}

export function isSame(a: Uint8Array | undefined, b: Uint8Array): boolean {
  return a === b || (a?.length === b.length && a.every((byte, at) => byte === b[at]));
}

export class EditedFiles {
  readonly #host: FileHost;
  readonly #files = signal<ReadonlyMap<string, EditedFile>>(new Map());
  readonly #next = signal<[undo: string | null, redo: string | null]>([null, null]);
  readonly #changed = computed(() =>
    [...this.files].filter(([path, file]) => {
      if (isSame(file.saved, file.bytes)) return false;
      return !file.isAttached || this.usersOf(path).length > 0;
    }),
  );
  readonly #unsaved = computed(() =>
    this.changed.filter(([, file]) => !isSame(file.copied, file.bytes)).map(([path]) => path),
  );
  #history: EditHistory | undefined;
  /** The changes to several files, by their names in the history. */
  readonly #joint = new Map<string, FileChange[]>();
  #jointCount = 0;
  /** What the last edit was part of, for as long as more can join it. */
  #gesture: unknown;
  /** The files that the gesture changes, as they were before. */
  #gestureStart = new Map<string, Bytes>();

  constructor(host: FileHost) {
    this.#host = host;
  }

  /** By path. The map and an entry are replaced, never changed. */
  get files(): ReadonlyMap<string, EditedFile> {
    return this.#files.value;
  }

  /** The files that differ from what is stored in their places. */
  get changed(): readonly [path: string, file: EditedFile][] {
    return this.#changed.value;
  }

  /** The paths of those that have not been downloaded as they are, either. */
  get unsaved(): readonly string[] {
    return this.#unsaved.value;
  }

  /** The edited files whose text names an attached image. */
  usersOf(image: string): string[] {
    const name = fileName(image);
    const names = ([path, { bytes }]: [string, EditedFile]) =>
      fileKind(path) !== "image" && legacyHookDecode(bytes).includes(name);
    return [...this.files].filter(names).map(([path]) => path);
  }

  /** The file that an undo or a redo would change. */
  next(direction: Direction): string | undefined {
    const name = this.#nextStep(direction);
    return this.#joint.get(name ?? "")?.[0]?.path ?? name;
  }

  /** Gives a file new bytes. Edits that follow each other with one `gesture` are undone as one. */
  change(path: string, bytes: Bytes, gesture?: unknown): void {
    const before = this.files.get(path)?.bytes ?? this.#host.bytesOf(path);
    if (!before || isSame(before, bytes)) return;
    this.#history ??= new EditHistory();
    const continues = gesture !== undefined && gesture === this.#gesture;
    if (!continues) this.#gestureStart = new Map();
    if (!this.#gestureStart.has(path)) this.#gestureStart.set(path, before);
    this.#gesture = this.#history.record(path, before, bytes, continues) ? gesture : undefined;
    this.#put(path, { saved: before, ...this.files.get(path), bytes });
  }

  /** Changes a definition, which comes first, and its images, as one step of the history. */
  changeTogether(changes: FileChange[]): void {
    if (changes.every(({ before, after }) => isSame(before, after))) return;
    const name = JOINT + this.#jointCount++;
    this.#joint.set(name, changes);
    this.#history ??= new EditHistory();
    this.#history.record(name, UNDONE, DONE, false);
    this.#putTogether(changes, "after");
  }

  /** Adds a file that is not saved anywhere yet. */
  create(path: string, bytes: Bytes, owner?: string): void {
    this.#put(path, { saved: undefined, bytes, owner });
  }

  /** Adds an image that a sprite is about to use. */
  attach(path: string, bytes: Bytes): void {
    this.#put(path, { saved: undefined, bytes, isAttached: true });
  }

  /** Undoes a gesture that is under way, and leaves no step for it. Gives its first file's path. */
  takeBack(gesture: unknown): string | undefined {
    if (gesture !== this.#gesture) return undefined;
    const files = [...this.#gestureStart];
    for (const [path, bytes] of files) this.change(path, bytes, gesture);
    return files[0]?.[0];
  }

  /** Undoes or redoes one step, and gives the path of the first file that it was made in. */
  step(direction: Direction): string | undefined {
    const path = this.next(direction) ?? "";
    const changes = this.#joint.get(this.#nextStep(direction) ?? "");
    if (changes) {
      this.#history?.[direction](direction === "undo" ? DONE : UNDONE);
      this.#putTogether(changes, direction === "undo" ? "before" : "after");
      return path;
    }
    const file = this.files.get(path);
    const bytes = file && this.#history?.[direction](file.bytes);
    if (!bytes) return undefined;
    this.#gesture = undefined;
    this.#put(path, { ...file, bytes });
    const rest = this.#history?.isMidway() ? this.step(direction) : undefined;
    return direction === "undo" ? (rest ?? path) : path;
  }

  /** Notes that a file's bytes were written in its place, or that a copy was downloaded. */
  mark(path: string, as: "saved" | "copied", bytes: Bytes): void {
    const file = this.files.get(path);
    this.#gesture = undefined;
    if (!file) return;
    this.#publish(new Map(this.files).set(path, { ...file, copied: undefined, [as]: bytes }));
  }

  /** Gives up the edits of a file that was closed or replaced. */
  forget(path: string): void {
    if (!this.files.has(path)) return;
    this.#history?.forget(path);
    for (const [name, changes] of this.#joint) {
      if (!changes.some((change) => change.path === path)) continue;
      // The other files' earlier steps only fit once this one has been undone.
      for (const it of [name, ...changes.map(({ path }) => path)]) this.#history?.forget(it);
      this.#joint.delete(name);
    }
    const rest = new Map([...this.files].filter(([other]) => other !== path));
    this.#gesture = undefined;
    this.#publish(rest);
    if (rest.size === 0) this.forgetHistory();
  }

  /** The history is the core's, and does not outlive a restart. The edits do. */
  forgetHistory(): void {
    this.#history?.free();
    this.#history = this.#gesture = undefined;
    this.#joint.clear();
    this.#publish(this.files);
  }

  #nextStep(direction: Direction): string | undefined {
    return this.#next.value[direction === "undo" ? 0 : 1] ?? undefined;
  }

  #putTogether(changes: FileChange[], side: "before" | "after"): void {
    this.#gesture = undefined;
    batch(() => {
      for (const [index, { path, ...change }] of changes.entries()) {
        const owner = index > 0 ? changes[0]?.path : undefined;
        const file = { saved: change.before, owner, ...this.files.get(path) };
        this.#put(path, { ...file, bytes: change[side] });
      }
    });
  }

  #put(path: string, file: EditedFile): void {
    this.#host.write(path, file.bytes);
    this.#publish(new Map(this.files).set(path, file));
  }

  #publish(files: ReadonlyMap<string, EditedFile>): void {
    batch(() => {
      this.#files.value = files;
      this.#next.value = this.#history?.next() ?? [null, null];
    });
  }
}
