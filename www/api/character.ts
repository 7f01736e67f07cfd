// Makes or ports a Funkin' character, as `spritescope character` does.

import { Catalogue, CharacterMaker } from "#wasm";
import { projectOf } from "../core/bundle";
import { asSpriteError, SpriteError } from "../core/errors";
import { Scope } from "../core/scope";
import { type CharacterSource, planCharacter, writeCharacter } from "../export/character";
import { chooseSource } from "../export/character-source";
import { inSlices } from "./export";
import { filesOf, type Platform, readRemote, type Source, withDistinctNames } from "./load";

type Slot = "opponent" | "player" | "girlfriend";

export interface PoseOptions {
  /** Which of several files, or of a zip's, is the character or the atlas. */
  path?: string;
  /** The slot that the source is for. The default, `auto`, is worked out from it. */
  slot?: Slot | "auto";
  /** The pose for each animation, in place of the guess. An empty one leaves it out. */
  poses?: Record<string, string>;
  /** How to line up a pose's loose frames if their sizes differ. Without it, they are refused. */
  anchor?: "bottom" | "centre" | "top-left";
}

export interface CharacterOptions extends PoseOptions {
  engine: "psych" | "vslice" | "codename";
  /** What to call its files. The default comes from the source's name. */
  name?: string;
  /** The slot that the result is for. The default is the source's. */
  forSlot?: Slot;
  /** Lines up every pose with the idle. */
  align?: boolean;
  /** Shrinks the sheets, from 0.01 to 1. The character keeps its size in the game. */
  scale?: number;
  /** The most pixels along a side of a sheet. More sheets are added as needed. */
  maxSize?: number;
  /** The icon's usual, losing and winning faces, or one strip of them. */
  icon?: Blob[];
  /** The health bar's colour, as `#rrggbb`. */
  colour?: string;
  /** Makes the miss poses that are missing, by tinting. */
  tintMisses?: boolean;
  /** Frames a second for every pose. */
  fps?: number;
  /** Turns smoothing off, and shows new art six times as large. */
  pixel?: boolean;
  /** Mirrors art that faces the wrong way for its slot. */
  flip?: boolean;
  /** Cancels it. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears how much is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** What each of a source's animations becomes. */
export interface Poses {
  /** The slot that the source is taken to be for. */
  slot: Slot;
  /** `pose` is empty for an animation that is left out. */
  poses: { animation: string; pose: string; frames: number }[];
  /** Why no character can be written until an option corrects it. */
  problem: string | null;
}

export interface Character extends Pick<Poses, "poses"> {
  /** Each is named by its path from the top of the mod. */
  files: File[];
  /** The path of the character's own file. */
  definition: string;
  /** The path of the file that describes the whole mod. Do not replace a mod's own with it. */
  metadata: string;
  /** The slot that it is for. */
  slot: Slot;
  /** What was done besides what was asked. */
  notes: string[];
  /** What has no counterpart in the engine. */
  lost: string[];
  /** The poses that were lined up, but perhaps wrongly. */
  doubtful: string[];
}

/** @internal */
export function guessPosesOn(platform: Platform, source: Source, options: PoseOptions = {}) {
  return withSource(platform, source, options, async (found, own): Promise<Poses> => {
    const { slot, poses, problem } = await planCharacter(found, own);
    return { slot, poses: poses.map(brief), problem };
  });
}

/** @internal */
export async function characterOn(platform: Platform, source: Source, all: CharacterOptions) {
  const { icon, signal, onProgress, ...options } = { ...all };
  if (options.engine === undefined) throw new RangeError("an engine is needed");
  signal?.throwIfAborted();
  const run = async (found: CharacterSource, own: object): Promise<Character> => {
    let poses: Poses["poses"] = [];
    const { files, definition, slot, notes, lost, doubtful } = await writeCharacter(found, own, {
      pictures: icon,
      progress: inSlices(signal, onProgress),
      onPlan: (plan) => void (poses = plan.poses.map(brief)),
    });
    return {
      files: files.map(({ bytes, path, type }) => new File([bytes], path, { type })),
      metadata: files.find((file) => file.isMetadata)?.path ?? "",
      ...{ definition, slot, poses, notes, lost, doubtful },
    };
  };
  return withSource(platform, source, options, run).catch((error: unknown) => {
    signal?.throwIfAborted();
    throw error;
  });
}

function brief({ animation, pose, frames }: Poses["poses"][number]) {
  return { animation, pose, frames };
}

async function withSource<T>(
  platform: Platform,
  source: Source,
  { path, slot, ...rest }: PoseOptions,
  use: (source: CharacterSource, options: object) => Promise<T>,
): Promise<T> {
  if (typeof source !== "string" && (typeof source !== "object" || !source)) {
    throw new TypeError("a character is made from a path, an address, a file or several files");
  }
  const [options, scope] = [{ ...rest, slot: slot === "auto" ? undefined : slot }, new Scope()];
  await platform.start();
  CharacterMaker.validate(options);
  try {
    return await use(await find(platform, source, path, scope), options);
  } catch (error) {
    throw asSpriteError(error);
  } finally {
    scope.close();
  }
}

async function find(
  platform: Platform,
  source: Source,
  wanted: string | undefined,
  scope: Scope,
): Promise<CharacterSource> {
  if (typeof source === "string" || source instanceof URL) {
    const local = await platform.findLocal?.(source, wanted, scope);
    if (local) return local;
    const { project, path } = await readRemote(source, wanted, {}, scope);
    return { project, path };
  }
  const project = projectOf(await filesOf(withDistinctNames(source)), scope);
  if (wanted === undefined) return chooseSource(project, project.store.paths(), "what was given");
  const catalogue = new Catalogue(project.files);
  const path = catalogue.find(wanted.normalize());
  catalogue.free();
  if (path === undefined) throw new SpriteError("not-found", `${wanted} is not among the files.`);
  return { project, path };
}
