// Tells what some files hold to make a character from: a character, an atlas, or loose frames.

import { fileKind } from "#wasm";
import { SpriteError } from "../core/errors";
import { fileName } from "../core/paths";
import type { Project } from "../core/project";
import type { CharacterSource } from "./character";

const ICON = /(^|[^a-z])icons?([^a-z]|$)/i;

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
  const frame = images.find((image) => !ICON.test(fileName(image)));
  if (path !== undefined && living.length === 0 && frame !== undefined) {
    throw refusal(`both ${path} and loose images such as ${frame}; give only the ones to use`);
  }
  if (path !== undefined) return { project, path };
  if (frame === undefined) throw refusal("no character, atlas or frames");
  return { project, images };
}
