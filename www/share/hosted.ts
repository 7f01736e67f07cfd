// Gathers sprites' files under the names that <sprite-scope> will ask a web server for.

import { type Options, SheetShrinker, type SpriteHandle } from "#wasm";
import { reasonOf } from "../core/errors";
import { fileName, withoutExtension } from "../core/paths";
import type { Project } from "../core/project";
import type { ElementPart } from "./element-files";

export { type ElementList, type ElementPart, elementFiles } from "./element-files";

type Read = () => Promise<Blob>;

/** A file on the server: its name, what it is made from, and its content. */
type Hosted = [name: string, source: string, read: Read];

export interface HostedSprite {
  /** Its address from the folder of the files, for the element's `src`. */
  src: string;
  /** What the element fetches to play it, besides its first download. */
  needs: ElementPart[];
  /** What will not play as it should, in sentences. */
  problems: string[];
}

/** The files of one folder on a server. It needs the `full` core. */
export class HostedFiles {
  /** How to read each file, by its path in that folder. */
  readonly files = new Map<string, Read>();
  /** What each name holds, by its lower case, since Windows and macOS cannot keep two such. */
  readonly #sources = new Map<string, string>();
  readonly #top: string | undefined;

  /** Names start from the folder `top` where they can, so that a mod's sprites share sheets. */
  constructor(top?: string) {
    this.#top = top;
  }

  /** Adds a sprite or a stage. With `animations`, only the art of those is kept. */
  async add(
    project: Project,
    path: string,
    options: Options = {},
    animations?: string[],
  ): Promise<HostedSprite> {
    const handle = await project.open(path, { of: "outline" }, options);
    try {
      const hosting = handle.hosting(options, this.#top);
      const { needsZip, needsFormats, problems } = hosting;
      const hosted = ([name, from]: [string, string]): Hosted => [
        name,
        from,
        reader(project, from),
      ];
      let [src, files] = [encoded(hosting.src), hosting.files.map(hosted)];
      if (needsZip) {
        const name = `${withoutExtension(hosting.src)}.zip`;
        const inside = files;
        [src, files] = [`${encoded(name)}#${src}`, [[name, path, () => zip(inside)]]];
      } else if (animations) {
        files = await shrink(handle, files, animations, hosting.required);
      }
      const needs = {
        formats: needsFormats,
        zip: needsZip,
        font: handle.summary().isText,
        stages: handle.isStage(),
      };
      return {
        src: this.#place(files) + src,
        needs: (Object.keys(needs) as (keyof typeof needs)[]).filter((part) => needs[part]),
        problems: [...problems, ...twins(files)],
      };
    } finally {
      handle.free();
    }
  }

  /** Gives the folder that they went in, which is a numbered one if their names were taken. */
  #place(files: Hosted[]): string {
    for (let number = 1; ; number++) {
      const folder = number > 1 ? `${number}/` : "";
      const isFree = ([name, source]: Hosted) => {
        const taken = this.#sources.get((folder + name).toLowerCase());
        return taken === undefined || (taken === source && this.files.has(folder + name));
      };
      if (!files.every(isFree)) continue;
      for (const [name, source, read] of files) {
        this.#sources.set((folder + name).toLowerCase(), source);
        this.files.set(folder + name, read);
      }
      return folder;
    }
  }
}

function reader({ store }: Project, path: string): Read {
  return async () => {
    try {
      const file = await store.find(path);
      if (!file) throw new Error("the file is gone");
      return await file.blob();
    } catch (error) {
      throw new Error(`${fileName(path)} cannot be read: ${reasonOf(error)}`, { cause: error });
    }
  };
}

/** Leaves out what only other animations than `names` show, but keeps the `required` images. */
async function shrink(
  handle: SpriteHandle,
  files: Hosted[],
  names: string[],
  required: string[],
): Promise<Hosted[]> {
  const shrinker = new SheetShrinker(handle, names);
  try {
    const changed = new Map<string, Blob>();
    for (const [, path, read] of files) {
      if (!shrinker.isSheet(path) || changed.has(path)) continue;
      const shrunk = shrinker.shrink(path, new Uint8Array(await (await read()).arrayBuffer()));
      if (shrunk) changed.set(path, new Blob([shrunk.image]));
      if (shrunk?.atlas) changed.set(shrunk.atlas[0], new Blob([shrunk.atlas[1]]));
    }
    return files.flatMap((file): Hosted[] => {
      const [name, path] = file;
      const blob = changed.get(path);
      if (!blob) return shrinker.isUnused(path) && !required.includes(path) ? [] : [file];
      return [[name, JSON.stringify([path, names]), () => Promise.resolve(blob)]];
    });
  } finally {
    shrinker.free();
  }
}

async function zip(files: Hosted[]): Promise<Blob> {
  const { BlobReader, BlobWriter, ZipWriter } =
    await import("@zip.js/zip.js/lib/zip-core-custom.js");
  const writer = new ZipWriter(new BlobWriter(), { level: 0, useWebWorkers: false });
  for (const [name, , read] of files) await writer.add(name, new BlobReader(await read()));
  return writer.close();
}

/** Warns of names that differ only in letter case, as a sprite may spell one file in two ways. */
function twins(files: Hosted[]): string[] {
  const names = new Map(files.map(([name]) => [name.toLowerCase(), name]));
  const [twin] = files.find(([name]) => names.get(name.toLowerCase()) !== name) ?? [];
  if (twin === undefined) return [];
  return [
    `The sprite asks for both "${twin}" and "${names.get(twin.toLowerCase())}". Windows and macOS ` +
      "keep only one of the two, so spell them the same in the sprite.",
  ];
}

function encoded(name: string): string {
  return name.split("/").map(encodeURIComponent).join("/");
}
