// Reads and plays with the `formats` build. This file and all that it imports are bundled apart
// from the page's copies, on that build's glue: see vite.config.js.

import fontUrl from "@fontsource/anonymous-pro/files/anonymous-pro-latin-700-normal.woff2?url";
import { chooseSprite, projectOf, zipped } from "../../core/bundle";
import { loadCellFont } from "../../core/font";
import { Playback } from "../../core/playback";
import type { Scope } from "../../core/scope";
import { fromBlob, type Named } from "../../core/store";
import { fileKind } from "#wasm";
import { filesUnder } from "../folders";

export { instantiate as start } from "../../core/start";

/** A picked or dropped file, or a dropped folder. */
export type Given = File | FileSystemDirectoryEntry;

export interface Look {
  path: string;
  isText: boolean;
  /** Shows it on a canvas, and gives the call that stops that. */
  show(canvas: HTMLCanvasElement, plays: boolean): () => void;
}

const ignore = () => {};
const UNHEARD = { draw: ignore, ready: ignore, fail: ignore, ended: ignore };

/** Gives the sprite that the files stand for, if all of its files are among them. */
export async function read(given: Given[], scope: Scope): Promise<Look | undefined> {
  const project = projectOf((await Promise.all(given.map(filesOf))).flat(), scope);
  const reading = await chooseSprite(project, undefined, { of: "animation" }, {}, scope);
  const { isText, missing } = reading.summary;
  if (!reading.isPlayable || missing.length > 0) return undefined;
  if (isText) await loadCellFont(fontUrl);
  const show = (canvas: HTMLCanvasElement, plays: boolean) => {
    const playback = new Playback(canvas, [reading], UNHEARD);
    playback.followScreen();
    playback.set(undefined, { loop: true, margin: 32 });
    if (plays) playback.play();
    return () => playback.free();
  };
  return { path: reading.path, isText, show };
}

async function filesOf(item: Given): Promise<Named[]> {
  if (!(item instanceof File)) {
    const files: Named[] = [];
    for await (const file of filesUnder(item, ignore)) files.push(file);
    return files;
  }
  const [path, file] = [item.webkitRelativePath || item.name, fromBlob(item)];
  const isZip = !item.webkitRelativePath && fileKind(path) === "zip";
  return isZip ? zipped(path, file) : [[path, file]];
}
