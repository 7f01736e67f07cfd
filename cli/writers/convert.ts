// `spritescope convert`

import type { OutputFormat } from "#wasm";
import { type Command, oneOf, parse } from "../command";
import { writeAll } from "./batch";
import { Destination } from "./destination";
import { number, output, outputOptions, SHARED, SHARED_HELP } from "./flags";

const FORMATS = ["sparrow", "supertux"] as const;
const BY_EXTENSION: Record<string, OutputFormat[]> = {
  ".xml": ["sparrow"],
  ".png": ["sparrow"],
  ".sprite": ["supertux"],
};

export const convert: Command = {
  summary: "Repack a sprite as a Sparrow sheet or a SuperTux sprite",
  help: `Usage: spritescope convert PATH... -o OUT [OPTIONS]

Writes a Sparrow v2 atlas and its packed sheet, if OUT ends in .xml or .png,
or a SuperTux sprite and its images, if it ends in .sprite. Otherwise OUT is a
folder, and gets every sprite. A PATH is a file, a folder or a zip.

  --format KIND        sparrow or supertux. Default: by OUT's ending, else sparrow
  --max-size N         The most pixels along a side of the sheet
                       (default: 4096 if the frames fit, else what they need)
  --padding N          Pixels between frames on the sheet (default 2)
  --animation NAME     Only the animation with exactly this name
${SHARED_HELP}

Example: spritescope convert GF_assets.xml -o packed/GF_assets.xml --max-size 8192`,

  async run(args) {
    const { values, positionals } = parse(args, { ...SHARED, "max-size": { type: "string" } });
    const destination = new Destination(output(values), BY_EXTENSION);
    const asked = values.format === undefined ? undefined : oneOf("format", values.format, FORMATS);
    const options = outputOptions(values, {
      format: destination.format(asked, "sparrow"),
      maxSize: number("max-size", values["max-size"]),
    });
    return writeAll(positionals, values, options, destination);
  },
};
