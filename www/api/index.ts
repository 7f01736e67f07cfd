// The package's JavaScript API, in a browser.

import { loadCellFont } from "../core/font";
import { startCore } from "../core/start";
import { fetchElement } from "../page/embed/element";
import {
  type Character,
  characterOn,
  type CharacterOptions,
  guessPosesOn,
  type PoseOptions,
  type Poses,
} from "./character";
import { checkOn, type CheckOptions, type CheckResult } from "./check";
import { diffOn, type DiffOptions, type DiffResult } from "./diff";
import { loadOn, type LoadOptions, type Platform, type Source } from "./load";
import { type Site, siteOn, type SiteOptions } from "./site";
import {
  type EditedAtlas,
  editFramesOn,
  type FrameEdit,
  type Packed,
  packOn,
  type PackOptions,
} from "./pack";
import { Sprite } from "./sprite";

export type { DiagnosticData as Diagnostic, Inspection } from "#wasm";
export { SpriteError, type SpriteErrorCode } from "../core/errors";
export type { Aligned, AlignOptions } from "./align";
export type { Converted, ConvertOptions, Exported, ExportOptions } from "./export";
export type { EditedAtlas, FrameEdit, Packed, PackOptions };
export type { PlayOptions, SpritePlayer } from "./player";
export type { AnimationInfo } from "./sprite";
export type { Character, CharacterOptions, PoseOptions, Poses };
export type { DiffOptions, DiffResult, Site, SiteOptions };
export type { CheckOptions, CheckResult, LoadOptions, Source, Sprite };

const browser: Platform = {
  start: () => startCore(new URL("./spritescope.wasm", import.meta.url)),
  loadFont: () => loadCellFont(new URL("./cells.woff2", import.meta.url)),
  readPlayer: (needs) => fetchElement(needs, undefined, import.meta.url),
};

/**
 * Loads a sprite, and the images of its first animation. It rejects with a `SpriteError` if the
 * file cannot be had or is no sprite. A damaged sprite loads, and `inspect` says what is wrong.
 */
export function load(source: Source, options?: LoadOptions): Promise<Sprite> {
  return loadOn(browser, source, options);
}

/**
 * Checks a whole mod, or any set of sprites, and gives what `spritescope check --format json`
 * prints. It rejects with a `SpriteError` only if the files cannot be had or hold nothing to check.
 */
export function check(source: Source, options?: CheckOptions): Promise<CheckResult> {
  return checkOn(browser, source, options);
}

/**
 * Makes a Funkin' character from frames or an atlas, or ports one, as `spritescope character` does.
 * It rejects with a `SpriteError` that names the file at fault, or a `RangeError` for an option.
 */
export function character(source: Source, options: CharacterOptions): Promise<Character> {
  return characterOn(browser, source, options);
}

/** The pose that `character` would make of each animation. It decodes no sheet. */
export function guessPoses(source: Source, options?: PoseOptions): Promise<Poses> {
  return guessPosesOn(browser, source, options);
}

/**
 * Compares two versions of a sprite or of a whole mod, and gives what `spritescope diff --format
 * json` prints. It rejects with a `SpriteError` only if a side's files cannot be had.
 */
export function diff(
  before: Source | Sprite,
  after: Source | Sprite,
  options?: DiffOptions,
): Promise<DiffResult> {
  return diffOn(browser, [before, after], options);
}

/**
 * Makes a web gallery of a mod, as `spritescope site` does. It reads the element's files from
 * beside this script, and rejects with a `SpriteError` if nothing can be shown.
 */
export function site(source: Source, options?: SiteOptions): Promise<Site> {
  return siteOn(browser, source, options);
}

/**
 * Packs loose frames, strips and animated images into a Sparrow atlas, or into several past
 * `maxSize`. It rejects with a message that names the file if any cannot be packed.
 */
export function pack(source: Source, options?: PackOptions): Promise<Packed> {
  return packOn(browser, source, options);
}

/** Adds, replaces, moves or removes frames of a Sparrow atlas. `atlas` itself stays as it is. */
export async function editFrames(atlas: Sprite, edit: FrameEdit): Promise<EditedAtlas> {
  return editFramesOn(browser, Sprite.readingOf(atlas), edit);
}
