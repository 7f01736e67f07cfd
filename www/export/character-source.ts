// Tells what some files hold to make a character from: a character, an atlas, or loose frames.

import { fileKind } from "#wasm";
import { SpriteError } from "../core/errors";
import { fileName } from "../core/paths";
import type { Project } from "../core/project";
import type { CharacterSource } from "./character";

const ICON = /(^|[^a-z])icons?([^a-z]|$)/i;
/** In a file's name, or in that of its folder. */
const IDLE = /idle[^/]*(\/[^/]*)?$/i;

/** It never chooses between two that could be meant. `subject` is what messages call the files. */
export async function chooseSource(
  project: Project,
  paths: string[],
  subject: string,
): Promise<CharacterSource> {
  const refusal = (holds: string) => new SpriteError("broken", `${subject} holds ${holds}`);
  const ofKind = (kind: string) => paths.filter((path) => fileKind(fileName(path)) === kind);
  const [characters, sprites, used] = [[] as string[], [] as string[], new Set<string>()];
  for (const path of ofKind("definition").sort()) {
    const handle = await project.open(path, { of: "outline" });
    if (handle.isListed() && !handle.isStage()) {
      (handle.summary().slot ? characters : sprites).push(path);
      handle.paths().forEach((own) => used.add(own));
    }
    handle.free();
  }
  const isDeath = (path: string) => characters.includes(path.replace(/-dead(\.\w+)$/, "$1"));
  const living = characters.filter((path) => !/-dead\.\w+$/.test(path) || !isDeath(path));
  const images = ofKind("image").filter((path) => !used.has(path));
  const [path, other] = living.length > 0 ? living : sprites;
  if (other !== undefined) {
    const kind = living.length > 0 ? "character" : "atlas";
    throw refusal(`more than one ${kind}, such as ${path} and ${other}; give the one to use`);
  }
  const frames = images.filter((image) => !ICON.test(fileName(image)));
  const frame = living.length === 0 ? frames[0] : frames.find(isIdleApartFrom([...used]));
  if (path !== undefined && frame !== undefined) {
    throw refusal(`both ${path} and loose images such as ${frame}; give only the ones to use`);
  }
  if (path !== undefined) return { project, path };
  if (frame !== undefined) return { project, images };
  throw refusal(
    images.length > 0
      ? 'no frames, as a picture with "icon" in its name is taken for the icon'
      : "no character, atlas or frames",
  );
}

/**
 * A mod has many loose images. Only an idle outside its images folder suggests drawings, such as
 * those that its character was made from.
 */
function isIdleApartFrom(used: string[]): (image: string) => boolean {
  const folders = used.flatMap((path) => /^(?:.*\/)?images\//i.exec(path) ?? []);
  return (image) => IDLE.test(image) && !folders.some((folder) => image.startsWith(folder));
}
