// The options that `export` and `convert` share.

import { type OutputOptions, vetOutputOptions } from "#wasm";
import { reasonOf } from "../../www/core/errors";
import { facingOptions } from "../../www/export/run";
import { facing, oneOf, READING, UsageError } from "../command";

export const SHARED = {
  output: { type: "string", short: "o" },
  format: { type: "string" },
  animation: { type: "string" },
  facing: { type: "string" },
  flip: { type: "boolean" },
  scale: { type: "string" },
  sampling: { type: "string" },
  layer: { type: "string", multiple: true },
  padding: { type: "string" },
  ...READING,
} as const;

export const SHARED_HELP = `  --facing N           Which way a WeiNGINE sprite faces, as a keypad digit (default 2),
                       or all, for a file of each
  --layer FILE         A WeiNGINE sprite to wear; may repeat, back to front
  --flip               Mirror left to right
  --scale N            Such as 0.5 or 4 (default 1)
  --sampling KIND      smooth or nearest (default: what suits the sprite and the scale)
  --slot SIDE          auto (the default), opponent or player, for a Funkin' character
  --grid WxH           Cut a plain image into frames of this size
  --song NAME, --low-quality, --shaders
                       Set songName, lowQuality and shadersEnabled for a Lua stage
  --assets DIR         A folder that supplies images, such as the base game's; may repeat`;

/** The values of the shared options that every step needs. */
export interface Shared {
  output?: string;
  animation?: string;
  facing?: string;
  flip?: boolean;
  scale?: string;
  sampling?: string;
  layer?: string[];
  padding?: string;
  slot?: string;
  grid?: string;
  assets?: string[];
}

/** An option's value as a number, if it was given. */
export function number(option: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (/^[+-]?(\d+\.?\d*|\.\d+)$/.test(value)) return Number(value);
  throw new UsageError(`--${option} is "${value}", but must be a number`);
}

/** The value of -o. */
export function output({ output }: Shared): string {
  if (!output) throw new UsageError("-o is needed, to say where to write");
  return output;
}

/** The shared options and a command's own, once the core has found them sound. */
export function outputOptions(values: Shared, own: OutputOptions): OutputOptions {
  const { animation, flip, sampling } = values;
  const options = {
    animation,
    flip,
    ...facingOptions(values.facing === "all" ? "all" : facing(values.facing)),
    scale: number("scale", values.scale),
    padding: number("padding", values.padding),
    smooth:
      sampling === undefined
        ? undefined
        : oneOf("sampling", sampling, ["smooth", "nearest"]) === "smooth",
    ...own,
  };
  try {
    vetOutputOptions(options);
  } catch (error) {
    throw new UsageError(reasonOf(error));
  }
  return options;
}
