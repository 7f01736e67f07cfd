// `spritescope export`

import type { OutputFormat, OutputOptions } from "#wasm";
import { type Command, oneOf, parse, UsageError } from "../command";
import { writeAll } from "./batch";
import { Destination } from "./destination";
import { number, output, outputOptions, SHARED, SHARED_HELP } from "./flags";
import { camera, STAGE_FLAGS, STAGE_HELP, withCameraJoined } from "./stage";

const FORMATS = ["gif", "apng", "webp", "png", "frames", "sheet"] as const;
const OVERLAYS = ["origin", "hitbox", "box", "onion", "foot", "cells"] as const;
/** The formats that a file's extension allows, the default first. */
const BY_EXTENSION: Record<string, OutputFormat[]> = {
  ".gif": ["gif"],
  ".apng": ["apng"],
  ".webp": ["webp"],
  ".png": ["png", "apng", "frames", "sheet"],
};

const FLAGS = {
  ...SHARED,
  prefix: { type: "string" },
  all: { type: "boolean" },
  frame: { type: "string" },
  frames: { type: "string" },
  background: { type: "string" },
  fps: { type: "string" },
  speed: { type: "string" },
  reverse: { type: "boolean" },
  "max-size": { type: "string" },
  "max-bytes": { type: "string" },
  loop: { type: "boolean" },
  once: { type: "boolean" },
  overlay: { type: "string", multiple: true },
  crop: { type: "boolean" },
  align: { type: "boolean" },
  columns: { type: "string" },
  labels: { type: "boolean" },
  ...STAGE_FLAGS,
} as const;

export const exportCommand: Command = {
  summary: "Write animations as GIF, APNG, WebP or PNG",
  help: `Usage: spritescope export PATH... -o OUT [OPTIONS]

Writes one animation to OUT, if that ends in .gif, .apng, .webp or .png.
Otherwise OUT is a folder, and gets every animation of every sprite.
A PATH is a file, a folder or a zip.

  --format KIND        gif, apng, webp, png (one frame), frames (numbered PNGs)
                       or sheet (a contact sheet). Default: by OUT's ending, else gif
  --animation NAME     The animation with exactly this name
  --prefix TEXT        The frames of an atlas that the game would find by this prefix
  --all                Every animation, each to a file named after OUT
  --frame N            One frame, counting from 0
  --frames FIRST-LAST  A range of frames, such as 0-11 or 4-
  --fps N              Frames a second, in place of the animation's own timing
  --loop, --once       Repeat without end, or play once (default: as the game does)
  --speed N            Such as 0.5 or 2 (default 1)
  --reverse            Play from the last frame to the first
  --max-size N         Scale down until no side is over N pixels
  --max-bytes SIZE     Such as 256kB or 8MB. Each file gives up size, then colours and
                       frames, until it fits
  --background COLOUR  Such as "#336699", black or white (default: transparent)
  --overlay LIST       Any of origin,hitbox,box,onion,foot,cells
  --crop               Cut the canvas down to the art
  --align              One canvas for all of a sprite's animations, so that they line up
  --columns N          Frames in a row of a contact sheet
  --padding N          Pixels between them
  --labels             Number them
${SHARED_HELP}

${STAGE_HELP}

Examples:
  spritescope export bf.xml --animation "BF idle dance" -o idle.gif
  spritescope export bf.json -o sticker.gif --crop --max-size 320 --max-bytes 256kB
  spritescope export characters -o wiki --format webp --align --scale 0.5
  spritescope export stages/mall.json -o mall.png --frame 0 --player characters/bf.json`,

  async run(args) {
    const { values, positionals } = parse(withCameraJoined(args), FLAGS);
    const { animation, prefix, background, crop, align, labels } = values;
    for (const group of [
      ["animation", "prefix", "all"],
      ["frame", "frames"],
      ["loop", "once"],
    ] as const) {
      const given = group.filter((name) => values[name] !== undefined);
      if (given.length > 1) throw new UsageError(`--${given.join(" and --")} cannot go together`);
    }
    const destination = new Destination(output(values), BY_EXTENSION);
    const asked = values.format === undefined ? undefined : oneOf("format", values.format, FORMATS);
    const format = destination.format(asked, values.frame === undefined ? "gif" : "png");
    const all = values.all ?? (destination.isFolder && (animation ?? prefix) === undefined);
    const options = outputOptions(values, {
      ...{ format, all, background, crop, align, labels },
      ...range(values),
      camera: camera(values.camera),
      fps: number("fps", values.fps),
      speed: number("speed", values.speed),
      reverse: values.reverse,
      maxSize: number("max-size", values["max-size"]),
      maxBytes: byteCount(values["max-bytes"]),
      columns: number("columns", values.columns),
      loop: values.once ? false : values.loop,
      overlays: values.overlay
        ?.flatMap((list) => list.split(","))
        .map((name) => oneOf("overlay", name.trim(), OVERLAYS)),
    });
    return writeAll(positionals, { ...values, prefix }, options, destination);
  },
};

/** Bytes, from a size such as `256kB`, `1.5 MB` or `500KiB`. */
function byteCount(size: string | undefined): number | undefined {
  if (size === undefined) return undefined;
  const [, amount, unit = "", binary] = /^(\d*\.?\d+) ?(?:([kmg])(i)?)?b?$/i.exec(size) ?? [];
  if (!amount) throw new UsageError(`--max-bytes is "${size}", but must be a size such as 256kB`);
  const power = ["", "k", "m", "g"].indexOf(unit.toLowerCase());
  return Math.round(Number(amount) * (binary ? 1024 : 1000) ** power);
}

function range({ frame, frames }: { frame?: string; frames?: string }): OutputOptions {
  if (frames === undefined) return { from: number("frame", frame), to: number("frame", frame) };
  const [, first, last = first] = /^(\d+)(?:(?:-|\.\.)(\d*))?$/.exec(frames) ?? [];
  if (!first) throw new UsageError(`--frames is "${frames}", but must be a range such as 0-11`);
  return { from: Number(first), to: last ? Number(last) : undefined };
}
