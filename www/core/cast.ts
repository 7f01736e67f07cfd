// The characters on a Funkin' stage.

import type { Role, SpriteHandle } from "#wasm";
import { SpriteError } from "./errors";
import { fileName } from "./paths";
import type { Project } from "./project";
import type { Reading } from "./reading";
import type { Scope } from "./scope";

export const ROLES = ["opponent", "player", "girlfriend"] as const;

/** A character, read for its place on one stage. */
export interface Character {
  role: Role;
  project: Project;
  handle: SpriteHandle;
}

/** Reads each character again as its place wants it. They are kept until `scope` closes. */
export async function readCast(
  stage: Reading,
  characters: (readonly [Role, Reading])[],
  scope: Scope,
): Promise<Character[]> {
  if (characters.length > 0 && !stage.handle.isStage()) {
    const message = `${fileName(stage.path)} is not a stage, so no character can stand on it.`;
    throw new SpriteError("broken", message);
  }
  const read = async ([role, character]: readonly [Role, Reading]) => {
    const { project, path } = character;
    if (!character.isPlayable || character.handle.isStage()) {
      throw (
        character.damage() ?? new SpriteError("broken", `${fileName(path)} is not a character.`)
      );
    }
    const options = stage.handle.castOptions(role, path);
    const handle = await project.open(path, { of: "everything" }, options);
    scope.defer(() => handle.free());
    return { role, project, handle };
  };
  return Promise.all(characters.map(read));
}
