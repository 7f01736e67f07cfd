// Packs loose frames and edits an atlas's, for the page, the command line and the API alike.

import {
  type Amended,
  type Cutting,
  fileKind,
  type FrameEdit,
  type OutputHost,
  packFrames,
  type PackOptions,
  resolvePath,
  type SpriteHandle,
  surveyFrames,
} from "#wasm";
import { folderOf } from "../core/paths";
import type { Project } from "../core/project";
import type { Store } from "../core/store";
import { readBytes, type Sink } from "./run";

interface ImageFile {
  /** Gives nothing if the file has gone. */
  blob(): Promise<Blob | undefined>;
}

/** Image files, by the paths that say which animations they are. */
export type Images = ReadonlyMap<string, ImageFile>;

interface Atlas {
  project: Project;
  handle: SpriteHandle;
  path: string;
}

/** An atlas after an edit. `png` is there if the sheet has changed. */
export interface AmendedFiles extends Amended {
  xml: Uint8Array<ArrayBuffer>;
  png: Uint8Array<ArrayBuffer> | undefined;
}

/** The files of a store that have these paths. */
export function imagesIn(store: Store, paths: string[]): Images {
  const fileAt = (path: string) => ({ blob: async () => (await store.find(path))?.blob() });
  return new Map(paths.map((path) => [path, fileAt(path)]));
}

/** The images that the atlases among these files use, which are sheets and not frames. */
export async function sheetsAmong(project: Project, paths: string[]): Promise<Set<string>> {
  const sheets = new Set<string>();
  for (const path of paths.filter((it) => fileKind(it) === "definition")) {
    const sprite = await project.open(path, { of: "outline" });
    if (sprite.summary().takesRequests) for (const used of sprite.paths()) sheets.add(used);
    sprite.free();
  }
  return sheets;
}

/** The animations in the images, each with any reason why it cannot be packed. */
export function survey(images: Images, options: PackOptions, progress?: Sink["progress"]) {
  return surveyFrames([...images.keys()], options, hostOf(images, { progress }));
}

export function runPack(images: Images, options: PackOptions, sink: Sink) {
  return packFrames([...images.keys()], options, hostOf(images, sink));
}

/** Edits the frames of an atlas whose own files are in `project`. No file is changed. */
export async function runFrameEdit(
  atlas: Atlas,
  edit: FrameEdit,
  [images, cutting]: [Images, Cutting],
  progress?: Sink["progress"],
): Promise<AmendedFiles> {
  // A new frame may have the same path as the sheet, if it came from elsewhere.
  const own = atlas.handle.paths();
  const apart = ([path, file]: [string, ImageFile]) =>
    [own.includes(path) ? `new/${path}` : path, file] as const;
  const added = new Map([...images].map(apart));
  const host = hostOf(new Map([...imagesIn(atlas.project.store, own), ...added]), { progress });
  if (edit.action === "replace") edit = { ...edit, neighbour: await neighbourOf(atlas) };
  const [done, xml, png] = await atlas.handle.editFrames(edit, [...added.keys()], cutting, host);
  return { ...done, xml, png };
}

/** Another atlas in the same folder that uses the same sheet. */
async function neighbourOf({ project, handle, path }: Atlas): Promise<string | undefined> {
  const [folder, own] = [folderOf(path), handle.paths()];
  const listed = (await project.store.list?.(folder))?.files.map((it) => resolvePath(folder, it));
  for (const other of listed ?? project.store.paths?.() ?? []) {
    if (other === path || folderOf(other) !== folder) continue;
    const used = await sheetsAmong(project, [other]);
    if (own.some((it) => used.has(it))) return other;
  }
}

function hostOf(images: Images, sink: Partial<Sink>): OutputHost {
  return {
    image: (path) => readBytes(async () => images.get(path)?.blob()),
    progress: async (share) => sink.progress?.(share),
    write: async (file, bytes) => sink.write?.(file, bytes),
  };
}
