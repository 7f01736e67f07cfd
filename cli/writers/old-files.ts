// Decides what becomes of the files that are already where a result goes.

import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { FileFacts, OutputOptions } from "#wasm";
import { isConversion } from "../../www/export/run";
import { WriteError } from "../atomic";
import type { Destination } from "./destination";
import type { Inputs } from "./inputs";
import { isOwnImage, Neighbours, namesIn, realPath, statOf } from "./neighbours";

/** How one result takes the place of what was there. */
export interface Replacement {
  /** Where a file goes, and whether the old one must be kept. Throws if it may not go there. */
  place(file: FileFacts, bytes: Uint8Array): Promise<{ path: string; needsBackup: boolean }>;
  /** The images of the earlier result that the new one, now all placed, does not have. */
  stale(): Promise<string[]>;
}

/** What an earlier run, or the user, left under a result's name. */
interface Earlier {
  /** The real path of a conversion's definition. */
  definition?: string;
  /** The real paths of its images. */
  images: Set<string>;
  /** Whether this file of it may be replaced without keeping a copy. */
  isDisposable: (path: string) => boolean;
}

const NUMBERED_FRAME = /^(.*)-\d{4,}\.png$/is;

export class OldFiles {
  readonly #neighbours: Neighbours;
  /** The real paths of all that this run has written. */
  readonly #placed = new Set<string>();
  #frames: Map<string, string[]> | undefined;

  constructor(
    private readonly options: OutputOptions,
    private readonly destination: Destination,
    private readonly inputs: Inputs,
  ) {
    this.#neighbours = new Neighbours(destination.folder);
  }

  async replacement(group: string): Promise<Replacement> {
    const isDefined = isConversion(this.options);
    const earlier = isDefined ? await this.#conversion(group) : this.#pictures(group);
    return {
      place: async (file, bytes) => {
        const path = this.destination.path(file.name, this.options);
        const needsBackup = await this.#needsBackup(path, bytes, earlier);
        this.#placed.add(realPath(path));
        return { path, needsBackup };
      },
      stale: () => this.#stale(earlier),
    };
  }

  async #conversion(group: string): Promise<Earlier> {
    const { destination, options } = this;
    const extension = options.format === "supertux" ? "sprite" : "xml";
    const path = destination.path(`${group}.${extension}`, options);
    const images = new Set(existsSync(path) ? await this.#neighbours.imagesOf(path) : []);
    const sheet = extension === "xml" ? destination.path(`${group}.png`, options) : undefined;
    // By naming a file that exists, the user asks for it to be replaced along with its sheet.
    const isReplaced = destination.isFolder
      ? images.size > 0 && [...images].every(isOwnImage)
      : destination.existed;
    const isDisposable = (file: string) =>
      isReplaced &&
      (file === path || file === sheet || images.has(realPath(file)) || isOwnImage(file));
    return { definition: realPath(path), images, isDisposable };
  }

  #pictures(group: string): Earlier {
    const { format, from, to } = this.options;
    // A range may be meant to join the frames of another run.
    const isWhole = format === "frames" && (from ?? to) === undefined;
    const frames = isWhole ? this.#numberedFrames().get(group) : undefined;
    return { images: new Set(frames?.map(realPath)), isDisposable: isOwnImage };
  }

  /** The numbered PNGs in the destination, by what comes before the number. */
  #numberedFrames(): Map<string, string[]> {
    if (this.#frames) return this.#frames;
    const frames = new Map<string, string[]>();
    for (const name of namesIn(this.destination.folder)) {
      const [, group] = NUMBERED_FRAME.exec(name) ?? [];
      if (group === undefined) continue;
      if (!frames.has(group)) frames.set(group, []);
      frames.get(group)?.push(join(this.destination.folder, name));
    }
    return (this.#frames = frames);
  }

  async #needsBackup(path: string, bytes: Uint8Array, earlier: Earlier): Promise<boolean> {
    const refusal = (reason: string) => new WriteError(path, `${reason}; choose another -o`);
    const old = statOf(path);
    if (!old?.isFile()) return false;
    if (await this.inputs.has(path)) throw refusal("it is one of the files being read");
    if (old.size === bytes.length && holds(path, bytes)) return false;
    const { isFolder, existed } = this.destination;
    const isNamed = this.destination.is(path);
    if (!isNamed && !isFolder && !existed && earlier.definition) return true;
    const isEarlierImage = earlier.definition && earlier.images.has(realPath(path));
    if (!(isEarlierImage && isOwnImage(path))) {
      const user = await this.#neighbours.userOf(path, earlier.definition);
      if (user && !isFolder && !existed) return true;
      if (user) throw refusal(`it is an image of ${user}`);
    }
    return !isNamed && !earlier.isDisposable(path);
  }

  async #stale({ images, definition }: Earlier): Promise<string[]> {
    const stale: string[] = [];
    const folder = realPath(this.destination.folder);
    for (const real of images) {
      const path = join(this.destination.folder, basename(real));
      if (this.#placed.has(real) || real !== join(folder, basename(real))) continue;
      if (!isOwnImage(path) || (await this.inputs.has(path))) continue;
      if (!(await this.#neighbours.userOf(path, definition))) stale.push(path);
    }
    return stale;
  }
}

export function holds(path: string, bytes: Uint8Array): boolean {
  try {
    return readFileSync(path).equals(bytes);
  } catch {
    return false;
  }
}
