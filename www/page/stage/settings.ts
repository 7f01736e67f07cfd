// What the user chose for one stage. None of it is in the stage's files.

import type { Role } from "#wasm";
import { observable } from "../workspace/observable";
import type { ByRole } from "./roles";

/** A prop or a slot. It goes by its key, since an edit can change its index. */
export interface Selection {
  key: string;
  /** It is the slot's camera target that moves. */
  isCamera?: boolean;
  /** It was chosen in the list, so a drag takes it even through what lies in front. */
  isFromList?: boolean;
}

export interface StageSettings {
  /** The path of each character that was picked by hand, or "" for nobody. */
  picked: ByRole<string>;
  /** Whom the camera follows. */
  camera: Role;
  bpm: number;
  isPlayTesting: boolean;
  showsHealthBar: boolean;
  /** The player's, from 0 to 1. */
  health: number;
  /** The keys of the items whose eye is shut. */
  hidden: ReadonlySet<string>;
  selection: Selection | undefined;
  /** Whose file is changed by moving a character or its camera target. */
  changes: "stage" | "character";
}

export function createStageSettings() {
  return observable<StageSettings>({
    picked: {},
    camera: "opponent",
    bpm: 100,
    isPlayTesting: false,
    showsHealthBar: true,
    health: 0.5,
    hidden: new Set(),
    selection: undefined,
    changes: "stage",
  });
}
