// The worker's part of making a character.

import type { CharacterOptions } from "#wasm";
import { planCharacter, writeCharacter } from "../../export/character";
import type { TaskContext } from "../jobs/messages";

/** An open sprite, or loose frames. */
export type Source = { path: string } | { images: string[] };

interface Request {
  source: Source;
  options: CharacterOptions;
  /** The icon's faces. */
  pictures?: File[];
}

export function planCharacterTask({ source, options }: Request, { project }: TaskContext) {
  return planCharacter({ project, ...source }, options);
}

export function writeCharacterTask(
  { source, options, pictures }: Request,
  { project, progress }: TaskContext,
) {
  return writeCharacter({ project, ...source }, options, { pictures, progress });
}
