// Saves each result of an export: one file, or several that are replaced together.

import { lstatSync } from "node:fs";
import type { FileFacts } from "#wasm";
import { describeFile } from "../../www/export/words";
import { Transaction, WriteError } from "../atomic";
import { allowInterrupt } from "../interrupt";
import { escapeControls, print } from "../terminal";
import type { OldFiles, Replacement } from "./old-files";

/** A group of files that is being written. */
interface Result {
  group: string;
  transaction: Transaction;
  replacement: Replacement;
  /** What to print once it is saved. */
  lines: string[];
  failed?: boolean;
}

export class Results {
  readonly #old: Pick<OldFiles, "replacement">;
  #open: Result | undefined;
  #failures: string[] = [];

  constructor(old: Pick<OldFiles, "replacement">) {
    this.#old = old;
  }

  /** Takes the next file. If it cannot be saved, none of its group is, and other groups go on. */
  async add(file: FileFacts, bytes: Uint8Array): Promise<void> {
    if (this.#open?.group !== file.group) await this.#close();
    const result = (this.#open ??= {
      group: file.group,
      replacement: await this.#old.replacement(file.group),
      transaction: new Transaction(),
      lines: [],
    });
    try {
      if (!result.failed) await save(result, file, bytes);
    } catch (error) {
      if (!(error instanceof WriteError)) throw error;
      result.failed = true;
      this.#failures.push(`${error.path} cannot be written: ${error.message}`);
    }
    if (file.last) await this.#close();
  }

  /** Call this often during an export, so that Ctrl+C is heard while files wait to be saved. */
  async allowInterrupt(): Promise<void> {
    if (this.#open) await allowInterrupt();
  }

  /** Ends one sprite, and gives why some of its results were not saved. */
  async finish(): Promise<string[]> {
    await this.#close();
    return this.#failures.splice(0);
  }

  async #close(): Promise<void> {
    await this.#open?.transaction.close();
    this.#open = undefined;
  }
}

async function save(result: Result, file: FileFacts, bytes: Uint8Array): Promise<void> {
  const { transaction, replacement, lines } = result;
  const { path, needsBackup } = await replacement.place(file, bytes);
  const backup = needsBackup ? backupName(path) : undefined;
  transaction.write(path, bytes, backup);
  if (backup) lines.push(`${path} was already there, and is now ${backup}`);
  lines.push(`${path} (${describeFile(file, bytes.length)})`);
  if (!file.last) return;
  for (const stale of await replacement.stale()) {
    transaction.remove(stale);
    lines.push(`${stale} was removed: an earlier run wrote it, and it is no longer needed`);
  }
  transaction.commit();
  await print(lines.map(escapeControls).join("\n"));
}

/** `NAME.bak`, or the first of `NAME.bak2`, `NAME.bak3`… that is free. */
export function backupName(path: string): string {
  for (let number = 1; ; number++) {
    const name = `${path}.bak${number > 1 ? number : ""}`;
    if (!lstatSync(name, { throwIfNoEntry: false })) return name;
  }
}
