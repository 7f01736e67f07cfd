// `spritescope character`

import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { CharacterMaker, type CharacterOptions, type CharacterPlan } from "#wasm";
import { reasonOf } from "../../www/core/errors";
import { type WrittenCharacter, writeCharacter } from "../../www/export/character";
import { describeFile } from "../../www/export/words";
import { Transaction, WriteError } from "../atomic";
import { type Command, oneOf, parse, UsageError } from "../command";
import { systemReason } from "../disk";
import { Search } from "../search";
import { escapeControls, print, progress } from "../terminal";
import { sourceIn } from "./character-source";
import { Destination } from "./destination";
import { number, output } from "./flags";
import { identity } from "./inputs";
import { cuttingOf, withFlags } from "./loose-frames";
import { statOf } from "./neighbours";
import { holds } from "./old-files";
import { backupName } from "./results";

const ENGINES = ["psych", "vslice", "codename"] as const;
const SLOTS = ["auto", "opponent", "player", "girlfriend"] as const;

const FLAGS = {
  output: { type: "string", short: "o" },
  engine: { type: "string" },
  name: { type: "string" },
  slot: { type: "string" },
  "for-slot": { type: "string" },
  anchor: { type: "string" },
  align: { type: "boolean" },
  scale: { type: "string" },
  "max-size": { type: "string" },
  pose: { type: "string", multiple: true },
  icon: { type: "string", multiple: true },
  colour: { type: "string" },
  "tint-misses": { type: "boolean" },
  fps: { type: "string" },
  pixel: { type: "boolean" },
  flip: { type: "boolean" },
  death: { type: "string" },
  assets: { type: "string", multiple: true },
} as const;

type Values = ReturnType<typeof parse<typeof FLAGS>>["values"];

export const character: Command = {
  summary: "Make a Funkin' character, or port one to another engine or slot",
  help: `Usage: spritescope character PATH --engine ENGINE -o DIR [OPTIONS]

Writes a character into the mod DIR, with its sheets and its icon. PATH is a
character of any engine, an atlas, or a folder or zip of frames.

  --engine ENGINE      psych, vslice or codename
  --name NAME          What to call its files (default: the source's name)
  --slot SLOT          The slot that the source is for: opponent, player,
                       girlfriend, or auto (the default)
  --for-slot SLOT      The slot that the result is for (default: the same)
  --align              Line up every pose with the idle
  --anchor PLACE       Line up frames of different sizes by bottom, centre or top-left
  --scale N            Shrink the sheet, as with 0.5, and keep the size in the game
  --max-size N         The most pixels along a side of a sheet; more sheets are added
  --pose FROM=TO       Make the animation FROM the pose TO, such as wave=hey.
                       With nothing after the =, leave it out. May repeat
  --icon FILE          A face for the icon, or a strip of them. Repeat it for the
                       losing and the winning face (default: cropped from the idle)
  --colour #RRGGBB     The health bar's colour (default: from the art)
  --tint-misses        Make the miss poses that are missing, by tinting
  --fps N              The rate of every pose (default: its own, else 24)
  --pixel              No smoothing, and new art is shown six times as large
  --flip               Mirror art that faces the wrong way for its slot
  --death FILE         A player's game-over character (default: NAME-dead in Psych,
                       gameOverChar in Codename)
  --assets DIR         A folder of the game's own files, which a mod may use; may repeat

Examples: spritescope character drawings/hero --engine psych -o mods/hero
          spritescope character characters/dad.json --engine vslice --for-slot player -o out`,

  async run(args) {
    const { values, positionals } = parse(args, FLAGS);
    const options = optionsOf(values);
    const { folder } = new Destination(output(values), {});
    if (statOf(folder)?.isFile())
      throw new UsageError(`-o must be a folder, and ${folder} is a file`);
    const pictures = values.icon?.map(picture);
    const search = await Search.of(positionals, values.assets);
    const source = search.failures === 0 && (await sourceIn(search, positionals, folder));
    if (!source || search.failures > 0) return 1;
    if (values.death !== undefined) {
      if (!("path" in source))
        throw new UsageError("--death goes with a character, not with frames");
      source.death = search.disk.name(values.death);
    }
    const subject = "path" in source ? source.path : positionals.join(", ");
    const written = await writeCharacter(source, options, {
      pictures,
      onPlan: (plan) => printLines(describePlan(plan)),
      progress: (share) => progress(`${Math.round(share * 100)}% of ${subject}`),
    }).catch((error: unknown) => {
      const reason = withFlags(reasonOf(error));
      throw new Error(reason.startsWith(subject) ? reason : `${subject}: ${reason}`);
    });
    const inputs = [...written.inputs.map((it) => search.disk.real(it)), ...(values.icon ?? [])];
    await printLines([...(await save(written, folder, inputs)), ...describeOutcome(written)]);
    return 0;
  },
};

function optionsOf(values: Values): CharacterOptions {
  if (values.engine === undefined) {
    throw new UsageError(`--engine is needed, and must be one of: ${ENGINES.join(", ")}`);
  }
  const slot = (flag: "slot" | "for-slot") => {
    const choice = oneOf(flag, values[flag] ?? "auto", SLOTS);
    return choice === "auto" ? undefined : choice;
  };
  const pose = (text: string): [string, string] => {
    const cut = text.lastIndexOf("=");
    if (cut < 1) throw new UsageError(`--pose is "${text}", but must be like wave=hey`);
    return [text.slice(0, cut), text.slice(cut + 1)];
  };
  const { name, align, colour, pixel, flip } = values;
  const options = {
    ...{ name, align, colour, pixel, flip },
    engine: oneOf("engine", values.engine, ENGINES),
    slot: slot("slot"),
    forSlot: slot("for-slot"),
    anchor: cuttingOf(values).anchor,
    scale: number("scale", values.scale),
    maxSize: number("max-size", values["max-size"]),
    fps: number("fps", values.fps),
    poses: Object.fromEntries(values.pose?.map(pose) ?? []),
    tintMisses: values["tint-misses"],
  };
  try {
    CharacterMaker.validate(options);
  } catch (error) {
    throw new UsageError(reasonOf(error));
  }
  return options;
}

function picture(path: string): File {
  try {
    return new File([readFileSync(path)], basename(path));
  } catch (error) {
    throw new Error(`${path}: ${systemReason(error)}`, { cause: error });
  }
}

function printLines(lines: string[]): Promise<void> {
  return print(lines.map(escapeControls).join("\n"));
}

/** Every guess, or for a port the poses whose names change. */
function describePlan({ name, slot, poses, isPort }: CharacterPlan): string[] {
  const shown = poses.filter((it) => it.frames > 0 && (!isPort || it.pose !== it.animation));
  const kept = shown.filter((it) => it.pose !== "");
  const left = shown.filter((it) => it.pose === "").map((it) => `"${it.animation}"`);
  const width = Math.max(0, ...kept.map((it) => (it.isKnown ? it.pose.length : 0)));
  const line = ({ animation, pose, frames, isKnown }: CharacterPlan["poses"][number]) =>
    `  ${pose.padEnd(width)}  from "${animation}", ${frames} frame${frames === 1 ? "" : "s"}` +
    (isKnown ? "" : "; only a script or an event plays it");
  const more = left.length > 6 ? ` and ${left.length - 6} more` : "";
  return [
    `${name} is taken to be ${slot === "opponent" ? "an" : "a"} ${slot}. To change that, use --slot.`,
    ...(isPort ? [] : ["Its poses are guessed from names. To correct one, use --pose FROM=TO."]),
    ...kept.map(line),
    ...(left.length > 0 ? [`  Left out: ${left.slice(0, 6).join(", ")}${more}`] : []),
  ];
}

function describeOutcome({ notes, doubtful, lost }: WrittenCharacter): string[] {
  return [
    ...notes.map((note) => `Note: ${note}`),
    ...(doubtful.length > 0 ? [`Check where these stand: ${doubtful.join(", ")}.`] : []),
    ...(lost.length > 0 ? ["Not kept:", ...lost.map((loss) => `  ${loss}`)] : []),
  ];
}

/** Writes all the files or none, and gives what to say of each. */
async function save(written: WrittenCharacter, folder: string, inputs: string[]) {
  const [transaction, lines] = [new Transaction(), [] as string[]];
  const read = new Set(inputs.map(identity));
  /** The name under which the file that is at `path` is kept, if there is one. */
  const backupOf = (path: string) => {
    if (!statOf(path)?.isFile()) return undefined;
    if (read.has(identity(path))) {
      throw new WriteError(path, "it is one of the files being read; choose another --name or -o");
    }
    const backup = backupName(path);
    lines.push(`${path} was already there, and is now ${backup}`);
    return backup;
  };
  try {
    for (const { path: inMod, bytes, size, isMetadata } of written.files) {
      const path = join(folder, inMod);
      if (isMetadata && existsSync(path)) continue;
      if (!holds(path, bytes)) transaction.write(path, bytes, backupOf(path));
      lines.push(`${path} (${describeFile({ size, duration: null }, bytes.length)})`);
    }
    for (const path of written.rivals.map((rival) => join(folder, rival))) {
      const backup = backupOf(path);
      if (backup) transaction.remove(path, backup);
    }
    transaction.commit();
    return lines;
  } catch (error) {
    if (!(error instanceof WriteError)) throw error;
    throw new Error(`${error.path} cannot be written: ${error.message}`, { cause: error });
  } finally {
    await transaction.close();
  }
}
