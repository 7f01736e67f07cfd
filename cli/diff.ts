// `spritescope diff`

import { join } from "node:path";
import { reasonOf } from "../www/core/errors";
import { Scope } from "../www/core/scope";
import { runDiff, type Side } from "../www/diff/run";
import { Transaction, WriteError } from "./atomic";
import {
  type Command,
  oneOf,
  parse,
  READING,
  READING_HELP,
  readingOptions,
  UsageError,
} from "./command";
import { allowInterrupt } from "./interrupt";
import { complain, escapeControls, hasColours, print, progress, write } from "./terminal";
import { treeAt } from "./tree";
import { insistOnFolder } from "./writers/destination";
import { isOwnImage, namesIn, statOf } from "./writers/neighbours";
import { backupName } from "./writers/results";

const [SAME, DIFFERENT, TROUBLE] = [0, 1, 2];
const isPicture = (path: string) => path.endsWith(".diff.png");

export const diff: Command = {
  summary: "Say what changed between two versions of a sprite or a mod",
  help: `Usage: spritescope diff OLD NEW [OPTIONS]

Says which sprites and animations were added, removed or renamed, and what changed
in their timing, hitboxes, placement and pixels. OLD and NEW are each a file, a
folder or a zip. It compares what is drawn, so re-indenting a file or repacking
a sheet is no change.

  --format NAME   human (the default), json, or github for annotations in Actions
  -o, --output DIR
                  Write a before-and-after picture of each change in this folder
${READING_HELP}

Exit status: 0 the same, 1 different, 2 something could not be compared.

Examples:
  spritescope diff old/snail.sprite new/snail.sprite
  spritescope diff my-mod-1.0.zip my-mod -o changes`,

  async run(args) {
    try {
      return await compare(args);
    } catch (error) {
      if (error instanceof UsageError) throw error;
      const subject = error instanceof WriteError ? `${error.path} cannot be written: ` : "";
      complain(subject + reasonOf(error));
      return TROUBLE;
    }
  },
};

async function compare(args: string[]): Promise<number> {
  const { values, positionals } = parse(args, {
    format: { type: "string" },
    output: { type: "string", short: "o" },
    ...READING,
  });
  const style = oneOf("format", values.format ?? "human", ["human", "json", "github"]);
  const [reading, folder] = [readingOptions(values), values.output];
  const [old, fresh, ...rest] = positionals;
  if (!old || !fresh || rest.length > 0) {
    throw new UsageError("two paths are needed: the old version, and then the new one");
  }
  if (folder !== undefined) insistOnFolder(folder);
  const open = async (path: string): Promise<Side> => {
    const { project, listing } = await treeAt(path, values.assets ?? [], new Scope());
    // The pictures of an earlier run may lie inside a side.
    if ("folder" in listing)
      listing.folder.paths = listing.folder.paths.filter((it) => !isPicture(it));
    return { project, listing, reading };
  };
  const sides: [Side, Side] = [await open(old), await open(fresh)];
  const pictures = folder === undefined ? undefined : new Pictures(folder);
  try {
    const settings = { pictures: !!pictures, imagesAsSprites: values.grid !== undefined };
    const comparison = await runDiff(sides, settings, {
      progress(share) {
        progress(`${Math.round(share * 100)}% compared`);
        return pictures && allowInterrupt();
      },
      write: ({ name }, bytes) => pictures?.add(name, bytes),
    });
    const notes = pictures?.save() ?? [];
    const found = comparison.differences();
    // A closed pipe ends the run with this status.
    process.exitCode = found.problems.length > 0 ? TROUBLE : found.same ? SAME : DIFFERENT;
    comparison.problems().forEach(complain);
    if (style === "json") await print(escapeControls(JSON.stringify(found)));
    else await write(comparison.text(style, hasColours()));
    for (const note of notes)
      await (style === "json" ? complain(note) : print(escapeControls(note)));
    return process.exitCode;
  } finally {
    await pictures?.close();
  }
}

/** The pictures of one run, which together take the place of the last run's. */
class Pictures {
  readonly #transaction = new Transaction();
  readonly #names = new Set<string>();
  readonly #notes: string[] = [];

  constructor(private readonly folder: string) {}

  add(name: string, bytes: Uint8Array): void {
    const path = join(this.folder, name);
    const backup = statOf(path)?.isFile() && !isOwnImage(path) ? backupName(path) : undefined;
    this.#transaction.write(path, bytes, backup);
    this.#names.add(name.toLowerCase());
    if (backup) this.#notes.push(`${path} was already there, and is now ${backup}`);
  }

  /** Gives what to say of it. */
  save(): string[] {
    for (const name of namesIn(this.folder).filter(isPicture)) {
      const path = join(this.folder, name);
      if (!this.#names.has(name.toLowerCase()) && isOwnImage(path)) this.#transaction.remove(path);
    }
    this.#transaction.commit();
    const count = this.#names.size;
    const pictures = count === 1 ? "1 picture is" : `${count} pictures are`;
    return count > 0 ? [...this.#notes, `${pictures} in ${this.folder}`] : [];
  }

  close(): Promise<void> {
    return this.#transaction.close();
  }
}
