// What the commands have in common.

import { parseArgs, type ParseArgsConfig } from "node:util";
import type { Options } from "#wasm";
import { FACINGS } from "../www/core/check";
import { reasonOf } from "../www/core/errors";

export interface Command {
  /** One line, for the list of commands. */
  summary: string;
  help: string;
  /** Gives the exit status. */
  run(args: string[]): Promise<number>;
}

/** The command was called wrongly, which is exit status 2. */
export class UsageError extends Error {}

/** Splits a command's arguments into options and paths. */
export function parse<T extends ParseArgsConfig["options"]>(args: string[], options: T) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const [reason = ""] = reasonOf(error).split(/\.\s/);
    throw new UsageError(reason.charAt(0).toLowerCase() + reason.slice(1));
  }
}

/** An option's value, which must be one of `choices`. */
export function oneOf<const T extends string>(
  option: string,
  value: string,
  choices: readonly T[],
): T {
  const choice = choices.find((each) => each === value);
  if (choice) return choice;
  throw new UsageError(`--${option} is "${value}", but must be one of: ${choices.join(", ")}`);
}

/** The value of --facing, as a keypad digit. */
export function facing(value = "2"): number {
  return Number(oneOf("facing", value, FACINGS.map(String)));
}

/** The options that change how a sprite is read. */
export const READING = {
  slot: { type: "string" },
  grid: { type: "string" },
  song: { type: "string" },
  "low-quality": { type: "boolean" },
  shaders: { type: "boolean" },
  assets: { type: "string", multiple: true },
} as const;

/** The lines of a command's help that describe READING. */
export const READING_HELP = `  --assets DIR    A folder of the game's own files, which a mod may use; may repeat
  --slot SIDE     Where a character stands: opponent, player, or auto (the default)
                  for the one that it was made for
  --grid WxH      Cut a plain image into frames of this size, such as 32x32
  --song NAME, --low-quality, --shaders
                  Set songName, lowQuality and shadersEnabled for a Lua stage`;

interface ReadingValues {
  slot?: string;
  grid?: string;
  song?: string;
  "low-quality"?: boolean;
  shaders?: boolean;
}

export function readingOptions(values: ReadingValues): Options {
  return {
    slot: oneOf("slot", values.slot ?? "auto", ["auto", "opponent", "player"]),
    grid: values.grid,
    script: {
      songName: values.song ?? "",
      lowQuality: values["low-quality"] ?? false,
      shadersEnabled: values.shaders ?? false,
    },
  };
}
