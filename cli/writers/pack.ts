// `spritescope pack`

import { type PackOptions, type PackOutcome, validatePackOptions } from "#wasm";
import { reasonOf } from "../../www/core/errors";
import { runPack } from "../../www/export/pack";
import { type Command, oneOf, parse, UsageError } from "../command";
import { Search } from "../search";
import { complain, escapeControls, print, progress } from "../terminal";
import { Destination } from "./destination";
import { number, output } from "./flags";
import { Inputs } from "./inputs";
import { CUTTING, CUTTING_HELP, cuttingOf, looseFrames, withFlags } from "./loose-frames";
import { isPacked, OldSheets } from "./old-sheets";
import { Results } from "./results";

const OPTIONS = {
  output: { type: "string", short: "o" },
  "max-size": { type: "string" },
  padding: { type: "string" },
  scale: { type: "string" },
  sampling: { type: "string" },
  ...CUTTING,
} as const;

export const pack: Command = {
  summary: "Pack loose frames and animated images into a Sparrow atlas",
  help: `Usage: spritescope pack PATH... -o OUT.xml [OPTIONS]

Writes OUT.xml and OUT.png. A PATH is an image, a folder or a zip. Images that
differ only in their number, such as walk0001.png, walk (1).png or walk/1.png,
are one animation, and so is an animated GIF, PNG or WebP.

  --max-size N         The most pixels along a side of a sheet. Animations that do
                       not fit go to OUT-2.xml and so on (default: one sheet)
  --padding N          Pixels between frames on the sheet (default 2)
  --scale N            Such as 0.5 or 4 (default 1)
  --sampling KIND      smooth or nearest (default: smooth below a scale of 2)
${CUTTING_HELP}

Example: spritescope pack drawings -o images/hero.xml --max-size 4096`,

  async run(args) {
    const { values, positionals } = parse(args, OPTIONS);
    const destination = new Destination(output(values), {
      ".xml": ["sparrow"],
      ".png": ["sparrow"],
    });
    if (destination.isFolder) throw new UsageError("-o must name a file that ends in .xml");
    const { sampling } = values;
    const options: PackOptions = {
      name: destination.stem,
      cutting: cuttingOf(values),
      maxSize: number("max-size", values["max-size"]),
      padding: number("padding", values.padding),
      scale: number("scale", values.scale),
      smooth:
        sampling === undefined
          ? undefined
          : oneOf("sampling", sampling, ["smooth", "nearest"]) === "smooth",
    };
    try {
      validatePackOptions(options);
    } catch (error) {
      throw new UsageError(reasonOf(error));
    }

    const search = await Search.of(positionals, [], { ignoresSettings: true });
    const { images, sheets } = await looseFrames(search, (path) => isPacked(path, destination));
    if (search.failures > 0) return 1;
    if (images.size === 0) throw new Error(whyEmpty(search, sheets));
    const read = [...images.keys()].map((path) => search.disk.real(path));
    const results = new Results(new OldSheets(destination, new Inputs([], read, {})));
    let unsaved: string[] = [];
    const outcome = await runPack(images, options, {
      write: (file, bytes) => results.add(file, bytes),
      progress: (share) => progress(`Packing: ${Math.round(share * 100)}%`),
    })
      .catch((error: unknown) => {
        throw new Error(withFlags(reasonOf(error)), { cause: error });
      })
      .finally(async () => (unsaved = await results.finish()));
    for (const reason of unsaved) complain(reason);
    if (unsaved.length > 0) return 1;
    const skipped = sheets.map((path) => `${path} is left out, as it is the sheet of an atlas.`);
    const notes = [...skipped, ...foreign(search), ...outcome.notes].map(
      (note) => `Note: ${withFlags(note)}`,
    );
    await print([...describe(outcome), ...notes].map(escapeControls).join("\n"));
    return 0;
  },
};

/** A note of the images that cannot be read, if there are any. */
function foreign({ foreignImages: [first, ...rest] }: Search): string[] {
  const subject = rest.length > 0 ? `${first} and ${rest.length} more are` : `${first} is`;
  return first ? [`${subject} left out, as only PNG, JPEG, GIF, WebP and BMP can be read.`] : [];
}

function whyEmpty(search: Search, [sheet]: string[]): string {
  if (sheet === undefined)
    return foreign(search)[0] ?? search.whyEmpty().replace("sprites", "images");
  return `no loose frames were found; ${sheet} is a sheet already, which convert can pack again`;
}

/** A line for each animation, which says how the game asks for it. */
function describe({ animations }: PackOutcome): string[] {
  const isSplit = animations.some(({ atlas }) => atlas !== animations[0]?.atlas);
  return animations.map(({ name, prefix, frames, atlas }) => {
    const count = `${frames} ${frames === 1 ? "frame" : "frames"}`;
    return `  ${name}: ${count}, prefix "${prefix}"${isSplit ? `, in ${atlas}` : ""}`;
  });
}
