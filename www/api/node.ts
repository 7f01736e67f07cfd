// The package's JavaScript API in Node, where a sprite may also be on disk.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import init from "#wasm";
import { DiskStore } from "../../cli/disk";
import { readPlayer } from "../../cli/player";
import { review } from "../../cli/review";
import { searchOf, treeAt } from "../../cli/tree";
import { sourceIn } from "../../cli/writers/character-source";
import { looseFrames } from "../../cli/writers/loose-frames";
import { chooseSprite, isZip, projectOf, zipped } from "../core/bundle";
import { SpriteError } from "../core/errors";
import { Project } from "../core/project";
import { Reading } from "../core/reading";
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

export { SpriteError };

let starting: Promise<unknown> | undefined;

const node: Platform = {
  async start() {
    const wasm = new URL("./spritescope.wasm", import.meta.url);
    await (starting ??= init({ module_or_path: readFile(wasm) }));
  },

  loadFont: () => Promise.resolve(),

  readPlayer,

  async readLocal(source, wanted, options, scope) {
    const given = localPath(source);
    if (given === undefined) return undefined;
    const disk = new DiskStore();
    const path = disk.name(given);
    const file = await disk.find(path);
    if (!file) throw new SpriteError("not-found", `There is no file ${given}.`);
    const extent = { of: "animation" } as const;
    if (await isZip(path, file)) {
      const project = projectOf(await zipped(path, file), scope);
      return chooseSprite(project, wanted, extent, options, scope);
    }
    const project = new Project(disk);
    scope.defer(() => project.free());
    project.files.add(path);
    const image = options.image ? disk.name(options.image) : undefined;
    return Reading.open(project, path, extent, { ...options, image }, scope);
  },

  async findLocal(source, wanted, scope) {
    const path = localPath(source);
    if (path === undefined) return undefined;
    const disk = new DiskStore();
    if (!disk.stat(disk.name(path))) throw new SpriteError("not-found", `There is no ${path}.`);
    const search = await searchOf(path, [], false, scope);
    if (wanted === undefined) return sourceIn(search, [path]);
    const found = search.candidates.find((it) => `/${it.path}`.endsWith(`/${wanted.normalize()}`));
    if (!found) throw new SpriteError("not-found", `${wanted} is not among the files.`);
    return { project: found.project, path: found.path };
  },

  async findLocalFrames(source, scope) {
    const path = localPath(source);
    if (path === undefined) return undefined;
    return (await looseFrames(await searchOf(path, [], false, scope))).images;
  },

  async checkLocal(source, { checker, reading, unusedImages, assets, scope }) {
    const [path, game] = [localPath(source), assets && localPath(assets)];
    if (assets && (path === undefined) !== (game === undefined)) {
      throw new SpriteError("broken", "The mod and its assets must both be paths, or neither.");
    }
    if (path === undefined) return false;
    const disk = new DiskStore();
    const absent = [path, game].find((it) => it !== undefined && !disk.stat(disk.name(it)));
    if (absent !== undefined) throw new SpriteError("not-found", `There is no ${absent}.`);
    const search = await searchOf(path, game ? [game] : [], true, scope);
    await review(search, checker, reading, unusedImages);
    return true;
  },

  async listLocal(source, assets, scope) {
    const [path, game] = [localPath(source), assets && localPath(assets)];
    if (assets && (path === undefined) !== (game === undefined)) {
      throw new SpriteError("broken", "The files and their assets must both be paths, or neither.");
    }
    return path === undefined ? undefined : treeAt(path, game ? [game] : [], scope);
  },
};

/** The path that a source names, unless it is an address or is given by its content. */
function localPath(source: Source): string | undefined {
  if (typeof source !== "string" && !(source instanceof URL)) return undefined;
  const given = String(source);
  if (/^(https?|data|blob):/i.test(given)) return undefined;
  return /^file:/i.test(given) ? fileURLToPath(given) : given;
}

export function check(source: Source, options?: CheckOptions): Promise<CheckResult> {
  return checkOn(node, source, options);
}

export function load(source: Source, options?: LoadOptions): Promise<Sprite> {
  return loadOn(node, source, options);
}

export function character(source: Source, options: CharacterOptions): Promise<Character> {
  return characterOn(node, source, options);
}

export function guessPoses(source: Source, options?: PoseOptions): Promise<Poses> {
  return guessPosesOn(node, source, options);
}

export function diff(
  before: Source | Sprite,
  after: Source | Sprite,
  options?: DiffOptions,
): Promise<DiffResult> {
  return diffOn(node, [before, after], options);
}

export function site(source: Source, options?: SiteOptions): Promise<Site> {
  return siteOn(node, source, options);
}

export function pack(source: Source, options?: PackOptions): Promise<Packed> {
  return packOn(node, source, options);
}

export async function editFrames(atlas: Sprite, edit: FrameEdit): Promise<EditedAtlas> {
  return editFramesOn(node, Sprite.readingOf(atlas), edit);
}
