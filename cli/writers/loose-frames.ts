// Finds the images to pack in the files, folders and zips that a command was given.

import type { Anchor, Cutting } from "#wasm";
import { sheetsAmong } from "../../www/export/pack";
import type { StoredFile } from "../../www/core/store";
import { oneOf } from "../command";
import type { Search } from "../search";

/** The options that say how images are made into frames. */
export const CUTTING = {
  grid: { type: "string" },
  rows: { type: "boolean" },
  anchor: { type: "string" },
} as const;

export const CUTTING_HELP = `  --grid WxH           Cut each still image into frames of this size, such as 32x48
  --rows               Make each row of a grid an animation
  --anchor PLACE       Line up frames of different sizes by bottom, centre or top-left`;

const ANCHORS = ["bottom", "centre", "top-left"] as const satisfies Anchor[];

export function cuttingOf(values: { grid?: string; rows?: boolean; anchor?: string }): Cutting {
  const { grid, rows = false, anchor } = values;
  const spelt = anchor === "center" ? "centre" : anchor;
  return { grid, rows, anchor: spelt === undefined ? undefined : oneOf("anchor", spelt, ANCHORS) };
}

/**
 * Every file that was named, and every image in a folder or zip but the sheets of its atlases.
 * `isSkipped` leaves out more, by their paths on disk.
 */
export async function looseFrames(search: Search, isSkipped?: (path: string) => boolean) {
  const images = new Map<string, StoredFile>();
  const sheets: string[] = [];
  const named = search.candidates.filter((it) => it.named);
  for (const { project } of search.sources) {
    const own = search.candidates.filter((it) => it.project === project && !it.named);
    const used = await sheetsAmong(
      project,
      own.map(({ path }) => path),
    );
    for (const { path, named: isNamed } of [...search.images, ...named].filter(
      (it) => it.project === project,
    )) {
      if (isSkipped?.(search.disk.real(path))) continue;
      const file = used.has(path) && !isNamed ? undefined : await project.store.find(path);
      if (file) images.set(path, file);
      else sheets.push(path);
    }
  }
  return { images, sheets: sheets.filter((path) => !images.has(path)) };
}

/** The core's advice, with the options that it speaks of spelt as they are typed. */
export function withFlags(advice: string): string {
  return advice
    .replace(/a largest size of (\d+)/, "--max-size $1")
    .replace(/a scale of ([\d.]+)$/, "--scale $1")
    .replace("choose an anchor", "choose an --anchor");
}
