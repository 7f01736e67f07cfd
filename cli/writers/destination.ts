// Where a command's files go.

import { basename, dirname, extname, join } from "node:path";
import type { OutputFormat, OutputOptions } from "#wasm";
import { isConversion } from "../../www/export/run";
import { UsageError } from "../command";
import { realPath, statOf } from "./neighbours";

/** A folder is not called this, so the user meant a kind of file that is not written. */
const FILE_LIKE =
  /^\.(gif|a?png|webp|jpe?g|avif|bmp|tiff?|svg|mp4|webm|mov|zip|html?|json|xml|txt|sprite|atlas)$/;

/** Refuses a value of -o that cannot be a folder, or that was not meant for one. */
export function insistOnFolder(given: string): void {
  if (given === "" || statOf(given)?.isDirectory() === false) {
    throw new UsageError(`-o needs a folder, and "${given}" is not one`);
  }
  new Destination(given, {});
}

/** The value of -o: a file, by its extension, or else a folder. */
export class Destination {
  readonly isFolder: boolean;
  /** Whether it was there before the command ran. */
  readonly existed: boolean;
  /** The folder that gets the files. */
  readonly folder: string;
  /** What the files are named after, if not their sprites. */
  readonly stem: string | undefined;
  readonly #given: string;
  readonly #formats: OutputFormat[] | undefined;

  /** `byExtension` lists the formats that each extension allows, the default first. */
  constructor(given: string, byExtension: Record<string, OutputFormat[]>) {
    const old = statOf(given);
    const extension =
      /[/\\]$/.test(given) || old?.isDirectory() ? "" : extname(given).toLowerCase();
    this.#given = given;
    this.#formats = byExtension[extension];
    this.isFolder = !this.#formats;
    this.existed = old !== undefined;
    this.folder = this.isFolder ? given : dirname(given);
    this.stem = this.#formats && basename(given, extname(given));
    if (this.isFolder && FILE_LIKE.test(extension)) {
      const known = Object.keys(byExtension).join(", ");
      const files = known && ` or end in one of: ${known}`;
      throw new UsageError(`-o ends in ${extension}, but must be a folder${files}`);
    }
  }

  /** The format to write, given the one asked for and the default for a folder. */
  format(asked: OutputFormat | undefined, otherwise: OutputFormat): OutputFormat {
    if (asked && this.#formats?.includes(asked) === false) {
      throw new UsageError(`--format ${asked} cannot be written to a ${extname(this.#given)} file`);
    }
    return asked ?? this.#formats?.[0] ?? otherwise;
  }

  /** Whether `path` is the very file that the user named. */
  is(path: string): boolean {
    return realPath(path) === realPath(this.#given);
  }

  /** Where the file that the core calls `name` goes. */
  path(name: string, options: OutputOptions): string {
    if (this.isFolder) return join(this.#given, name);
    // Pictures take the extension as it was written, so that an APNG can be a .png.
    const own = isConversion(options) ? name : basename(name, extname(name)) + extname(this.#given);
    const isGiven = own.toLowerCase() === basename(this.#given).toLowerCase();
    return isGiven && !name.endsWith(".png") ? this.#given : join(dirname(this.#given), own);
  }
}
