// The worker's part of packing, and of editing an atlas's frames.

import type { Anchor, FrameEdit, PackOptions } from "#wasm";
import { imagesIn, runFrameEdit, runPack, survey } from "../../export/pack";
import type { TaskContext } from "../jobs/messages";
import type { Bytes } from "../workspace/edited-files";

interface Request {
  images: string[];
  options: PackOptions;
}

export function surveyTask({ images, options }: Request, { project, progress }: TaskContext) {
  return survey(imagesIn(project.store, images), options, progress);
}

export async function packTask({ images, options }: Request, { project, progress }: TaskContext) {
  const files: { path: string; bytes: Bytes }[] = [];
  const outcome = await runPack(imagesIn(project.store, images), options, {
    write: ({ name }, bytes) => void files.push({ path: name, bytes }),
    progress,
  });
  return { files, ...outcome };
}

export interface FramesRequest {
  atlas: string;
  edit: FrameEdit;
  /** The new frames, which need not be among the open files. */
  images: File[];
  anchor?: Anchor;
}

export async function editFramesTask(request: FramesRequest, { project, progress }: TaskContext) {
  const { atlas, edit, images, anchor } = request;
  const handle = await project.open(atlas, { of: "everything" });
  const named = images.map(
    (file) => [file.name.normalize(), { blob: () => Promise.resolve(file) }] as const,
  );
  return runFrameEdit(
    { project, handle, path: atlas },
    edit,
    [new Map(named), { anchor }],
    progress,
  );
}
