// Decides what becomes of the files that are already where `pack` puts its sheets.

import { readFileSync } from "node:fs";
import { isLaterSheet } from "#wasm";
import { WriteError } from "../atomic";
import type { Destination } from "./destination";
import type { Inputs } from "./inputs";
import { isOwnImage, realPath, statOf } from "./neighbours";
import { holds, OldFiles, type Replacement } from "./old-files";

const SPARROW = { format: "sparrow" } as const;

/** The first sheet follows the rules of a conversion. This adds those for the later ones. */
export class OldSheets {
  constructor(
    private readonly destination: Destination,
    private readonly inputs: Inputs,
  ) {}

  async replacement(group: string): Promise<Replacement> {
    const { destination, inputs } = this;
    const first = await new OldFiles(SPARROW, destination, inputs).replacement(group);
    const earlier = new Set(destination.existed ? laterSheets(destination).flat() : []);
    return {
      place: async (file, bytes) => {
        if ([`${group}.png`, `${group}.xml`].includes(file.name)) return first.place(file, bytes);
        const path = destination.path(file.name, SPARROW);
        if (await inputs.has(path)) {
          throw new WriteError(path, "it is one of the files being read; choose another -o");
        }
        const isOwn = earlier.delete(path);
        return { path, needsBackup: !isOwn && !!statOf(path)?.isFile() && !holds(path, bytes) };
      },
      stale: async () => [...(await first.stale()), ...earlier],
    };
  }
}

/** Whether an image is a sheet that an earlier run wrote to the same place. */
export function isPacked(image: string, destination: Destination): boolean {
  if (!destination.existed || !image.includes(destination.stem ?? "")) return false;
  const sheets = [filesOf(destination, ""), ...laterSheets(destination)].map(([png]) => png);
  return sheets.some((sheet) => realPath(sheet) === realPath(image)) && isOwnImage(image);
}

function filesOf(destination: Destination, suffix: string): [png: string, xml: string] {
  const path = (end: string) => destination.path(`${destination.stem}${suffix}.${end}`, SPARROW);
  return [path("png"), path("xml")];
}

/** The sheets after the first that an earlier run wrote, and whose images nobody has edited. */
function laterSheets(destination: Destination): [png: string, xml: string][] {
  const found: [string, string][] = [];
  for (let number = 2; ; number++) {
    const [png, xml] = filesOf(destination, `-${number}`);
    if (!statOf(xml)?.isFile()) return found;
    if (isOwnImage(png) && isLaterSheet(readFileSync(xml, "utf8"))) found.push([png, xml]);
  }
}
