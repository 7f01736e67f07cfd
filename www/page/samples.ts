// The sprites that come with the page.

import { folderOf } from "../core/paths";
import { bodyOf, unlessStalled } from "../core/stall";
import type { Named } from "../core/store";
import dragonfly from "./welcome/stills/dragonfly.webp";
import sparrow from "./welcome/stills/sparrow.webp";
import stage from "./welcome/stills/stage.webp";
import supertux from "./welcome/stills/supertux.webp";
import weingine from "./welcome/stills/weingine.webp";

/** Every file under public/samples, filled in by the build. */
declare const SAMPLE_FILES: string[];

export interface Sample {
  title: string;
  game: string;
  /** The definition's path. Its folder holds all that it needs. */
  path: string;
  /** The address of what its card shows until it plays. `tools/samples/stills.js` draws these. */
  still: string;
  /** Its card's colour, in place of the checkerboard. */
  background?: string;
  /** What its card plays. */
  animation?: string;
  facing?: number;
  layers?: string[];
  /** For a stage, the path of the sample that is both its opponent and its player. */
  singer?: string;
}

export const SINGERS = ["opponent", "player"] as const;

export const SAMPLES: Sample[] = [
  {
    title: "Character",
    game: "Friday Night Funkin'",
    path: "samples/sparrow/boombox.json",
    still: sparrow,
  },
  {
    title: "Stage",
    game: "Psych, V-Slice, Codename",
    path: "samples/stage/rooftop.json",
    still: stage,
    singer: "samples/sparrow/boombox.json",
  },
  {
    title: "SuperTux",
    game: "A badguy",
    path: "samples/supertux/sprout.sprite",
    still: supertux,
    animation: "left",
  },
  {
    title: "WeiNGINE",
    game: "The Broken Hourglass",
    path: "samples/weingine/warden.xml",
    still: weingine,
    animation: "Walking",
    facing: 3,
    layers: ["samples/weingine/warden_sword.xml", "samples/weingine/warden_shield.xml"],
  },
  {
    title: "Dragonfly",
    game: "ASCII sprites",
    path: "samples/dragonfly/jellyfish-spr.txt",
    still: dragonfly,
    background: "#000000",
  },
];

/** The folders that a sample needs. */
export function foldersOf({ path, singer }: Sample): string[] {
  return (singer ? [singer, path] : [path]).map(folderOf);
}

/** The files in one of those, each fetched when it is read. */
export function filesIn(folder: string): Named[] {
  const paths = SAMPLE_FILES.map((path) => `samples/${path}`);
  return paths
    .filter((path) => path.startsWith(`${folder}/`))
    .map((path) => {
      let fetched: Promise<Blob> | undefined;
      return [path, { size: 0, blob: () => (fetched ??= download(path)) }];
    });
}

async function download(path: string): Promise<Blob> {
  const response = await unlessStalled(fetch(path));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return bodyOf(response);
}
