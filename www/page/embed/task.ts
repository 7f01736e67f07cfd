// The worker's part of Embed.

import type { Options } from "#wasm";
import { HostedFiles, type HostedSprite } from "../../share/hosted";
import { DownloadBundle } from "../jobs/download-bundle";
import type { TaskContext } from "../jobs/messages";

/** A sprite, as the worker is to read it again. */
export interface EmbeddedPart {
  path: string;
  reading: Options;
}

interface Request {
  parts: EmbeddedPart[];
  /** The animations to keep. The default is all. */
  kept?: string[];
  /** The zip's name, and the folder in it for the sprite's files. */
  stem: string;
  folder: string;
  /** What else goes in it. */
  others: [name: string, content: Blob][];
}

/** Where each part will be, and what it needs. No image is decoded. */
export async function planEmbedTask(parts: EmbeddedPart[], { project }: TaskContext) {
  const [hosted, planned] = [new HostedFiles(), [] as HostedSprite[]];
  for (const { path, reading } of parts) planned.push(await hosted.add(project, path, reading));
  return planned;
}

export async function embedTask(request: Request, { project, progress }: TaskContext) {
  const { parts, kept, stem, folder, others } = request;
  const [hosted, bundle] = [new HostedFiles(), new DownloadBundle()];
  const add = (name: string, blob: Blob) =>
    bundle.add(
      { name, type: blob.type, size: null, duration: null, group: name, last: true },
      blob,
    );
  for (const { path, reading } of parts) await hosted.add(project, path, reading, kept);
  for (const other of others) await add(...other);
  for (const [name, read] of hosted.files) {
    await add(folder + name, await read());
    progress(bundle.count / (others.length + hosted.files.size));
  }
  return bundle.close(stem);
}
