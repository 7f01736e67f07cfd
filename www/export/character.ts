// Makes or ports a Funkin' character in the core, for the page, the command line and the API alike.

import {
  CharacterMaker,
  type CharacterOptions,
  type CharacterOutcome,
  type CharacterPlan,
  type OutputHost,
  type Role,
  type SpriteHandle,
} from "#wasm";
import type { Project } from "../core/project";
import { readBytes } from "./run";

/** A character, an atlas or any other sprite, or else loose frames. */
export type CharacterSource = { project: Project } & (
  | {
      path: string;
      /** Its game-over character, if that is not where its engine usually has it. */
      death?: string;
    }
  | { images: string[] }
);

export interface CharacterFile {
  /** From the top of the mod. */
  path: string;
  /** Its media type. */
  type: string;
  /** An image's width and height. */
  size: [number, number] | null;
  bytes: Uint8Array<ArrayBuffer>;
  /** It describes the whole mod, so it must not replace one that is there. */
  isMetadata: boolean;
}

export interface WrittenCharacter extends CharacterOutcome {
  files: CharacterFile[];
  /** The paths of the source's files. */
  inputs: string[];
}

interface Extras {
  /** `share` goes from 0 to 1. It may throw to stop the work. */
  progress?(share: number): void | Promise<void>;
  /** Hears of the poses before anything is drawn, even if the work is then refused. */
  onPlan?(plan: CharacterPlan): void | Promise<void>;
  /** The icon's usual, losing and winning faces, or one strip of them. */
  pictures?: Blob[];
}

/** The poses and the slot that `writeCharacter` would use. It decodes no sheet. */
export async function planCharacter(
  source: CharacterSource,
  options: CharacterOptions = {},
): Promise<CharacterPlan> {
  CharacterMaker.validate(options);
  const maker = await open(source, options, hostOf(source.project, new Map(), []), []);
  try {
    return maker.plan(options);
  } finally {
    maker.free();
  }
}

/** Gives all of a character's files, or rejects with a message that names the file at fault. */
export async function writeCharacter(
  source: CharacterSource,
  options: CharacterOptions,
  { pictures = [], ...listener }: Extras = {},
): Promise<WrittenCharacter> {
  CharacterMaker.validate(options);
  const { project } = source;
  const [files, inputs] = [[] as CharacterFile[], [] as string[]];
  const faces = new Map(pictures.map((blob, index) => [faceName(blob, index), blob]));
  const host = hostOf(project, faces, files);
  const maker = await open(source, options, host, inputs);
  try {
    if (faces.size > 0) maker.setIcon([...faces.keys()]);
    await listener.onPlan?.(maker.plan(options));
    const named = "death" in source ? source.death : undefined;
    const death = named ?? maker.deathPath();
    if (death !== undefined && (named !== undefined || (await project.store.find(death)))) {
      await using(project, death, "player", inputs, (handle) =>
        maker.addDeath(handle, named !== undefined),
      );
    }
    const progress = async (share: number) => listener.progress?.(share);
    return { ...(await maker.write(options, { ...host, progress })), files, inputs };
  } finally {
    maker.free();
  }
}

/** A name for messages, which no file of the source and no other face has. */
function faceName(blob: Blob, index: number): string {
  return `${blob instanceof File ? blob.name : "picture"} (face ${index + 1})`;
}

function open(
  source: CharacterSource,
  options: CharacterOptions,
  host: OutputHost,
  inputs: string[],
): Promise<CharacterMaker> {
  if ("path" in source) {
    return using(source.project, source.path, options.slot, inputs, (it) =>
      CharacterMaker.ofSprite(it),
    );
  }
  source.images.forEach((path) => inputs.push(path));
  return CharacterMaker.ofFrames(source.images, options, host);
}

/** Reads a sprite as it stands in a slot, for `use`. Adds its files to `inputs`. */
async function using<T>(
  project: Project,
  path: string,
  role: Role | null | undefined,
  inputs: string[],
  use: (handle: SpriteHandle) => T,
): Promise<T> {
  const slot = role === "girlfriend" ? "opponent" : (role ?? "auto");
  const handle = await project.open(path, { of: "everything" }, { slot, onStage: true });
  try {
    inputs.push(...handle.paths());
    return use(handle);
  } finally {
    handle.free();
  }
}

function hostOf(project: Project, faces: Map<string, Blob>, files: CharacterFile[]): OutputHost {
  return {
    image: (path) =>
      readBytes(async () => faces.get(path) ?? (await project.store.find(path))?.blob()),
    progress: () => Promise.resolve(),
    write({ name, type, size, group }, bytes) {
      files.push({ path: name, type, size, bytes, isMetadata: group === "metadata" });
      return Promise.resolve();
    },
  };
}
